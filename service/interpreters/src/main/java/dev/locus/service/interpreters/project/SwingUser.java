package dev.locus.service.interpreters.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Toolkit;
import java.awt.Window;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * Starts a student's Swing program and works it as a user would. It answers dialogs, may type the source and press the
 * buttons, and records when the program has come to rest.
 *
 * <p>This one class file is copied into the sandbox, so it must use no other class of Locus, and have no inner class.
 */
public final class SwingUser {
    private static final int POLL_MS = 10;
    private static final int QUIET_POLLS = 5;

    private final String program = requireNonNull(System.getenv("LOCUS_PROGRAM"));
    private final Set<Component> answered = new HashSet<>();

    private SwingUser() {}

    /** The first argument is the student's main class. */
    public static void main(String[] args) throws Throwable {
        Thread user = new Thread(new SwingUser()::work, "locus-user");
        user.setDaemon(true);
        user.start();
        Method main = Class.forName(args[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private void work() {
        try {
            awaitRest();
            if (System.getenv("LOCUS_OPEN") != null) {
                type(Files.readString(Path.of(program)));
                List<AbstractButton> draw = buttons("LOCUS_DRAW");
                Set<AbstractButton> buttons = new LinkedHashSet<>(buttons("LOCUS_OPEN"));
                buttons.addAll(draw.isEmpty() ? buttons("LOCUS_ANY") : draw);
                for (AbstractButton button : buttons) {
                    EventQueue.invokeLater(() -> button.doClick(0));
                    awaitRest();
                }
            }
            all(JLabel.class).forEach(label -> say(label.getText()));
            all(JTextComponent.class).forEach(box -> say(box.getText()));
            Toolkit.getDefaultToolkit().sync();
            record("idle");
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private void awaitRest() throws InterruptedException {
        for (int quiet = 0; quiet < QUIET_POLLS; ) {
            Thread.sleep(POLL_MS);
            quiet = isBusy() || answerDialog() ? 0 : quiet + 1;
        }
    }

    /** A thread that sleeps is only pausing in its work. One that waits has nothing to do. */
    private static boolean isBusy() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread ->
                        !thread.getKey().isDaemon() || thread.getKey().getName().startsWith("SwingWorker"))
                .filter(thread -> thread.getValue().length > 0)
                .anyMatch(thread -> thread.getKey().getState() == Thread.State.RUNNABLE
                        || thread.getKey().getState() == Thread.State.BLOCKED
                        || thread.getValue()[0].getMethodName().startsWith("sleep"));
    }

    private boolean answerDialog() {
        return answer(JOptionPane.class, pane -> {
                    say(pane.getMessage());
                    pane.setInputValue(program);
                    pane.setValue(JOptionPane.OK_OPTION);
                })
                || answer(JFileChooser.class, chooser -> {
                    chooser.setSelectedFile(new File(program));
                    chooser.approveSelection();
                })
                || answer(FileDialog.class, dialog -> {
                    dialog.setDirectory(new File(program).getParent() + "/");
                    dialog.setFile(new File(program).getName());
                    dialog.setVisible(false);
                });
    }

    private <T extends Component> boolean answer(Class<T> type, Consumer<T> answer) {
        Optional<T> dialog = all(type).filter(answered::add).findFirst();
        dialog.ifPresent(found -> EventQueue.invokeLater(() -> answer.accept(found)));
        return dialog.isPresent();
    }

    private void type(String source) {
        List<JTextComponent> boxes =
                all(JTextComponent.class).filter(JTextComponent::isEditable).toList();
        EventQueue.invokeLater(() -> boxes.forEach(box -> {
            if (!(box instanceof JTextField)) {
                box.setText(source);
            } else if (!box.getText().matches("[-\\d.]+")) {
                box.setText(program);
            }
        }));
    }

    private static List<AbstractButton> buttons(String variable) {
        Predicate<String> wanted = Pattern.compile(System.getenv(variable)).asPredicate();
        Predicate<String> avoided =
                Pattern.compile(System.getenv("LOCUS_AVOID")).asPredicate();
        return all(AbstractButton.class)
                .filter(button ->
                        button instanceof JButton || (button instanceof JMenuItem && !(button instanceof JMenu)))
                .filter(button -> wanted.and(avoided.negate()).test(Objects.toString(button.getText(), "")))
                .toList();
    }

    private static <T> Stream<T> all(Class<T> type) {
        return Stream.of(Window.getWindows())
                .filter(Window::isVisible)
                .flatMap(SwingUser::withParts)
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static Stream<Component> withParts(Component whole) {
        Component[] parts = whole instanceof JMenu menu
                ? menu.getMenuComponents()
                : whole instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(whole), Stream.of(parts).flatMap(SwingUser::withParts));
    }

    private static void say(@Nullable Object text) {
        String.valueOf(text).lines().forEach(line -> record("say " + line));
    }

    private static void record(String line) {
        try {
            Files.write(
                    Path.of(System.getenv("LOCUS_RECORD")), (line + "\n").getBytes(UTF_8), StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
