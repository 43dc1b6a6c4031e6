package dev.locus.service.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.Interpreter;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.messages.Message;
import dev.locus.service.options.Options;
import dev.locus.source.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is found out about one question before it is set.
 *
 * @param variants how many it has
 * @param tried how many of them were graded
 * @param errors variants that cannot be graded against, or on which the reference loses marks
 */
public record Validation(
        String question, BigInteger variants, int tried, List<Message> errors, List<Grade.Warning> warnings) {
    private static final int MOST_TRIED = 2_000;
    // Each of these is compared with each, so they are all in memory together.
    private static final int MOST_COMPARED = 100;
    private static final int MOST_TOLD = 5;

    /** Call it on an isolate. */
    public static Validation of(Interpreter interpreter, Question question, Options options, Limits limits) {
        BigInteger count = question.parameters().stream()
                .map(parameter -> BigInteger.valueOf(parameter.values().size()))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        List<Variant> variants = variants(question, count);
        List<Message> errors = new ArrayList<>();
        Set<Grade.Warning> warnings = new LinkedHashSet<>();
        Map<Variant, QuestionKey> compared = new LinkedHashMap<>();
        for (Variant variant : variants) {
            try {
                QuestionKey key = new QuestionKey(interpreter, question, variant, options, limits);
                Grade own = key.grade(interpreter, question.reference(variant).getBytes(UTF_8));
                if (!hasFullMarks(own)) {
                    Message lost = own.checks().stream()
                            .filter(check -> !check.passed())
                            .map(Grade.Check::message)
                            .findFirst()
                            .orElse(own.summary());
                    errors.add(in(variant, question.place().say(Message.of("validate.loses", lost))));
                } else if (compared.size() < MOST_COMPARED) {
                    compared.put(variant, key);
                }
                own.warnings()
                        .forEach(warning -> warnings.add(new Grade.Warning(
                                warning.code(), question.place().say(warning.message()))));
            } catch (Rejection refusal) {
                errors.add(in(variant, refusal.detail()));
            }
        }
        warnings.addAll(told(alike(interpreter, question, compared)).stream()
                .map(pair -> new Grade.Warning("VARIANTS_ALIKE", pair))
                .toList());
        compared.values().stream()
                .findFirst()
                .ifPresent(key -> warnings.addAll(FixedAnswers.warnings(interpreter, key)));
        return new Validation(question.name(), count, variants.size(), told(errors), List.copyOf(warnings));
    }

    /** All of them or, if there are too many, the first in order and then a sample that is the same on every run. */
    private static List<Variant> variants(Question question, BigInteger count) {
        boolean all = count.compareTo(BigInteger.valueOf(MOST_TRIED)) <= 0;
        Set<Variant> variants = new LinkedHashSet<>();
        for (int i = 0; i < (all ? count.intValue() : MOST_TRIED); i++) {
            int[] rest = {i};
            variants.add(
                    all || i < MOST_COMPARED / 2
                            ? Variant.choosing(question, parameter -> {
                                int index = rest[0] % parameter.values().size();
                                rest[0] /= parameter.values().size();
                                return parameter.values().get(index);
                            })
                            : Variant.of(question, "", Integer.toString(i)));
        }
        return List.copyOf(variants);
    }

    private static List<Message> alike(Interpreter interpreter, Question question, Map<Variant, QuestionKey> keys) {
        List<Variant> variants = List.copyOf(keys.keySet());
        List<Message> found = new ArrayList<>();
        for (int i = 0; i < variants.size(); i++) {
            QuestionKey first = requireNonNull(keys.get(variants.get(i)));
            for (int j = i + 1; j < variants.size(); j++) {
                QuestionKey second = requireNonNull(keys.get(variants.get(j)));
                // A rubric that forgives a shift or a scale may accept ink anywhere, so neighbours are always graded.
                boolean always = j == i + 1;
                if (accepts(interpreter, first, second, always) || accepts(interpreter, second, first, always)) {
                    found.add(Message.of(
                            "validate.alike",
                            question.name(),
                            variants.get(i).toString(),
                            variants.get(j).toString()));
                    break;
                }
            }
        }
        return found;
    }

    private static boolean accepts(Interpreter interpreter, QuestionKey key, QuestionKey other, boolean always) {
        boolean possible = always || key.grader == null || other.grader == null || key.grader.mightAccept(other.grader);
        return possible
                && hasFullMarks(key.grade(
                        interpreter, other.reference.job().source().text().getBytes(UTF_8)));
    }

    private static boolean hasFullMarks(Grade grade) {
        return grade.score() != null && grade.checks().stream().allMatch(Grade.Check::passed);
    }

    private static Message in(Variant variant, Message what) {
        return variant.values().isEmpty() ? what : Message.of("validate.in.variant", what, variant.toString());
    }

    private static List<Message> told(List<Message> all) {
        return all.size() <= MOST_TOLD
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_TOLD),
                                Stream.of(Message.of("validate.more", all.size() - MOST_TOLD)))
                        .toList();
    }
}
