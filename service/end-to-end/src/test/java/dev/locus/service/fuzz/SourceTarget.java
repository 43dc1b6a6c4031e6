package dev.locus.service.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.lexer.Lexer;
import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.parser.ParseTree;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.DiagnosticText;
import dev.locus.service.views.Stages;
import dev.locus.service.views.StagesJson;
import dev.locus.service.views.StagesText;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import dev.locus.source.Supervisor;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** Any text as a program: its tokens, trees, diagnostics, views and picture. */
final class SourceTarget implements Target {
    private static final Limits SMALL = Seeds.limits(3_000);

    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (String program : Seeds.programs()) {
            int n = seeds.size();
            seeds.add(Input.of(program, n % 5 == 0 ? 1 : 0, n, n, n / 2, n / 4, n / 3));
        }
        return seeds;
    }

    @Override
    public boolean check(Input input) {
        Job job = Job.of(input.text())
                .with(input.pick(Dialect.values()))
                .with(input.pick(Drawn.VIEWPORTS))
                .with(SMALL);
        checkTokens(job, 1 + input.choice());
        Look look = input.pick(Drawn.LOOKS);
        Messages messages = Messages.in(input.pick(Language.values()));
        Options options = new Options(Option.OF_ANALYZE)
                .put("stages", "tokens,ast,operations,parseTree,bytecode")
                .put("limit", "50")
                .put("optimize", input.pick(List.of("false", "true")));
        return IsolatePool.runAlone(interpreter -> {
            Stages stages = Stages.of(interpreter, job, options);
            checkSpans(stages);
            checkViews(stages, messages);
            return stages.analysis().program() != null && checkPicture(interpreter.render(job, look), stages.outcome());
        });
    }

    private static void checkTokens(Job job, int pieceLength) {
        String text = job.source().text();
        Tokens whole = Lexer.scan(text, job.dialect(), new RunContext(SMALL.timeMs(), Supervisor.NONE));
        Lexer lexer = new Lexer(job.dialect());
        for (int from = 0; from < text.length(); from += pieceLength) {
            lexer.append(text.substring(from, Math.min(text.length(), from + pieceLength)));
        }
        assertEquals(whole, lexer.finish(), "tokens of the source in pieces");
        int end = 0;
        for (Token token : whole) {
            assertTrue(end <= token.span().start(), "tokens are in order");
            assertEquals(text.substring(token.span().start(), token.span().end()), token.text());
            assertEquals(token.kind() == TokenKind.NON_TOKEN, token.text().isEmpty(), "only the end is empty");
            end = token.span().end();
        }
    }

    private static void checkSpans(Stages stages) {
        List<Span> spans = new ArrayList<>();
        for (Diagnostic diagnostic : stages.outcome().diagnostics()) {
            spans.add(diagnostic.span());
            diagnostic.stack().entries().forEach(call -> spans.add(call.calledAt()));
        }
        ParseTree tree = stages.analysis().parseTree();
        for (int node = 0; tree != null && node < tree.size(); node++) {
            spans.add(tree.span(node));
        }
        int length = stages.job().source().text().length();
        for (Span span : spans) {
            assertTrue(0 <= span.start() && span.start() <= span.end() && span.end() <= length, span::toString);
        }
    }

    private static void checkViews(Stages stages, Messages messages) {
        for (Language language : Language.values()) {
            Printed.checkPlain(DiagnosticText.of("a.fml", stages.findings(), Messages.in(language)));
        }
        StringWriter text = new StringWriter();
        new StagesText(stages, messages, new PrintWriter(text)).print();
        Printed.checkPlain(text.toString());
        Printed.checkJson(StagesJson.of(stages, messages));
    }

    private static boolean checkPicture(Rendering rendering, Outcome analysed) {
        Rendering.Picture picture = rendering.picture();
        assertEquals(analysed.ok(), picture != null, "a program without errors has a picture");
        if (picture == null) {
            assertEquals(
                    analysed.diagnostics().get(0),
                    rendering.outcome().diagnostics().get(0));
            return false;
        }
        assertEquals(analysed.diagnostics(), rendering.outcome().diagnostics());
        assertEquals(analysed.points(), rendering.outcome().points());
        Drawn.check(picture);
        return true;
    }
}
