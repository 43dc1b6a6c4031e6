package dev.locus.service.classroom;

import static java.util.Objects.requireNonNull;

import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.QuestionDefinition.Relevance;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of one student's files answer which question. A file may answer several, and a question is called unanswered
 * only if nothing that was handed in could be its answer.
 */
final class AnswerMatcher {

    private static final Set<String> NOTES = Set.of("", "txt", "md", "html");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)0?(\\d{1,2})\\D*$");

    /** A file, graded as the answer to one question. */
    record Fit(Entry file, Question question, Grade.Question answer) {
        double share() {
            return answer.grade().share();
        }

        boolean is(Verdict... verdicts) {
            return List.of(verdicts).contains(answer.grade().verdict());
        }
    }

    /** What the matcher needs of the files. */
    interface Marker {
        /** The questions that the file's name mentions. */
        List<String> named(Entry file);

        Fit fit(Entry file, Question question);

        boolean addresses(Entry file, Question question);
    }

    private final Submissions.Work work;
    private final FileRelevance relevance;
    private final Marker marker;
    private final List<Question> questions;
    /** The grades of each file whose name leaves a choice of questions. */
    private final Map<Entry, List<Fit>> choices = new LinkedHashMap<>();

    private final List<Fit> taken = new ArrayList<>();

    /** Only these {@code questions} are given files that do not name them. */
    AnswerMatcher(Submissions.Work work, FileRelevance relevance, List<Question> questions, Marker marker) {
        this.work = work;
        this.relevance = relevance;
        this.questions = questions;
        this.marker = marker;
    }

    List<Fit> match() {
        work.files().forEach(this::takeWhatIsSure);
        open().forEach(this::takeWhatIsLikely);
        choices.forEach((file, fits) -> {
            if (taken.stream().noneMatch(fit -> fit.file().equals(file))) {
                taken.add(likeliestOpen(fits).orElse(best(fits).get(0)));
            }
        });
        if (!open().isEmpty()) {
            choices.values().stream()
                    .filter(this::countsNowhere)
                    .forEach(fits -> likeliestOpen(fits).ifPresent(taken::add));
        }
        takeWhatWasSetAside();
        return taken;
    }

    private void takeWhatIsSure(Entry file) {
        List<Fit> fits = relevance.questionsFor(file, marker.named(file)).stream()
                .map(question -> marker.fit(file, question))
                .toList();
        if (fits.size() == 1 || fits.stream().allMatch(fit -> fit.is(Verdict.INCONCLUSIVE))) {
            taken.addAll(fits);
            return;
        }
        choices.put(file, fits);
        List<Fit> best = best(fits);
        boolean earnsNothing = best.get(0).share() == 0;
        fits.stream()
                .filter(fit -> fit.is(Verdict.ACCEPTED)
                        || best.equals(List.of(fit))
                        || ((earnsNothing || fit.share() > 0) && marker.addresses(file, fit.question())))
                .forEach(taken::add);
    }

    private void takeWhatIsLikely(Question question) {
        for (Entry file : work.files()) {
            List<String> named = marker.named(file);
            Optional<Fit> graded = choices.getOrDefault(file, List.of()).stream()
                    .filter(fit -> fit.question().name().equals(question.name()))
                    .findFirst();
            if (graded.isPresent()) {
                graded.filter(fit -> !named.isEmpty()
                                || fit.is(Verdict.PARTIAL, Verdict.INCONCLUSIVE)
                                || marker.addresses(file, question))
                        .ifPresent(taken::add);
            } else if (!named.isEmpty()
                    && file.fault() == null
                    && question.definition().relevance(file) == Relevance.ANSWER) {
                takeIfItAlsoAnswers(file, relevance.assignment().question(named.get(0)), question);
            }
        }
    }

    // Two questions may ask for the same drawing or the same function, and then one answer is no sign of the other.
    private void takeIfItAlsoAnswers(Entry file, Question named, Question open) {
        if (!named.marking().equals(open.marking())) {
            Fit fit = marker.fit(file, open);
            if (fit.is(Verdict.ACCEPTED)
                    || (marker.addresses(file, open)
                            && (fit.is(Verdict.PARTIAL, Verdict.COMPILE_ERROR) || !marker.addresses(file, named)))) {
                taken.add(fit);
            }
        }
    }

    /** Whether another file of the same attempt is better on each question that this one was given to. */
    private boolean countsNowhere(List<Fit> fits) {
        return fits.stream()
                .filter(taken::contains)
                .allMatch(mine -> taken.stream()
                        .anyMatch(other ->
                                other.question().name().equals(mine.question().name())
                                        && other.share() > mine.share()
                                        && Objects.equals(timeOf(other.file()), timeOf(mine.file()))));
    }

    /** Of equal fits, a file such as {@code 2.fml} goes to the second question. */
    private Optional<Fit> likeliestOpen(List<Fit> fits) {
        List<Question> open = open();
        int index = number(fits.get(0).file()) - 1;
        return fits.stream()
                .filter(fit -> open.contains(fit.question()))
                .max(Comparator.comparingDouble(Fit::share)
                        .thenComparing(fit -> questions.indexOf(fit.question()) == index));
    }

    /** A file that is not graded may be the answer to an open question. If it is a whole attempt, it may be a better answer to any. */
    private void takeWhatWasSetAside() {
        List<Question> open = open();
        for (Entry file : work.setAside()) {
            FileFormat format = file.format();

            if ((format != null && format.is(FileFormat.Kind.EMPTY))) {
                continue;
            }
            boolean isWholeAttempt = timeOf(file) != null
                    && work.files().stream().noneMatch(other -> Objects.equals(timeOf(other), timeOf(file)));
            List<String> named = marker.named(file);
            for (Question question : isWholeAttempt ? questions : open) {
                if (named.isEmpty() ? isWholeAttempt || mayAnswer(file, question) : named.contains(question.name())) {
                    Message why = isWholeAttempt
                            ? requireNonNull(file.fault())
                            : Message.of("class.may.answer", ownName(file));
                    taken.add(marker.fit(file.failing(why), question));
                }
            }
        }
    }

    /** A note, such as a README, is no answer, unless it is numbered like one or holds the function that is asked for. */
    private boolean mayAnswer(Entry file, Question question) {
        FileFormat format = file.format();
        boolean isNote = format != null && format.isText() && NOTES.contains(file.extension());
        return !isNote
                || number(file) > 0
                || marker.addresses(new Entry(file.path(), file.size(), file.content(), null, format), question);
    }

    /** The 2 of {@code q2.fml}, or 0. */
    private int number(Entry file) {
        Matcher number = NUMBER.matcher(FilenameUtils.removeExtension(ownName(file)));
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    private @Nullable LocalDateTime timeOf(Entry file) {
        return work.times().get(file.path());
    }

    private List<Question> open() {
        Set<String> answered = taken.stream().map(fit -> fit.question().name()).collect(Collectors.toSet());
        return questions.stream()
                .filter(question -> !answered.contains(question.name()))
                .toList();
    }

    private static List<Fit> best(List<Fit> fits) {
        double most = fits.stream().mapToDouble(Fit::share).max().orElseThrow();
        return fits.stream().filter(fit -> fit.share() == most).toList();
    }

    private String ownName(Entry file) {
        return relevance
                .platform()
                .ownName(file.steps().stream().reduce((folder, name) -> name).orElse(""));
    }
}
