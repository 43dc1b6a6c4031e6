package dev.locus.service.sheet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An element in one of a workbook's parts. Its children are found and added in its own namespace, because some programs
 * write {@code <x:row>} for {@code <row>}.
 */
record Xml(Element element) {
    /** A document type could name files to read, or entities that expand without limit. */
    static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

    static Xml parse(byte[] part) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature(NO_DOCTYPE, true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            // Without a handler, the parser prints each error.
            builder.setErrorHandler(new DefaultHandler());
            return new Xml(builder.parse(new ByteArrayInputStream(part)).getDocumentElement());
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(e);
        }
    }

    byte[] bytes() throws IOException {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(element), new StreamResult(out));
            return out.toByteArray();
        } catch (TransformerException e) {
            throw new IOException(e);
        }
    }

    /** The children that have any of these names, in the file's order. */
    Stream<Xml> children(String... names) {
        List<String> wanted = List.of(names);
        return Stream.iterate(element.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(node -> node instanceof Element
                        && wanted.contains(node.getLocalName())
                        && Objects.equals(node.getNamespaceURI(), element.getNamespaceURI()))
                .map(node -> new Xml((Element) node));
    }

    Optional<Xml> child(String name) {
        return children(name).findFirst();
    }

    String text() {
        return element.getTextContent();
    }

    /** Empty if there is no such attribute. */
    String get(String attribute) {
        return element.getAttribute(attribute);
    }

    int number(String attribute, int usual) {
        return get(attribute).isEmpty()
                ? usual
                : Integer.parseInt(get(attribute).strip());
    }

    void set(String attribute, String value) {
        element.setAttribute(attribute, value);
    }

    /** Adds a child after {@code previous}, or as the first if that is null. The format fixes the order of children. */
    Xml add(String name, @Nullable Xml previous) {
        String prefix = element.getPrefix() == null ? "" : element.getPrefix() + ":";
        Element child = element.getOwnerDocument().createElementNS(element.getNamespaceURI(), prefix + name);
        element.insertBefore(child, previous == null ? element.getFirstChild() : previous.element.getNextSibling());
        return new Xml(child);
    }

    /** Removes the children of this name, and returns whether there were any. */
    boolean remove(String name) {
        List<Xml> found = children(name).toList();
        found.forEach(child -> element.removeChild(child.element));
        return !found.isEmpty();
    }
}
