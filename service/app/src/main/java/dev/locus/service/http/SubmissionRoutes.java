package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.locus.service.assignment.Question;
import dev.locus.service.course.Caller;
import dev.locus.service.course.Course;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.course.StudentResult;
import dev.locus.service.course.SubmissionService;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Adjustment;
import dev.locus.service.grade.Grade;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.report.GradeJson;
import dev.locus.service.store.Enrolment;
import dev.locus.service.store.StoredGrade;
import dev.locus.service.store.Submission;
import dev.locus.service.store.Tables;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Handing in, and listing what was handed in. */
record SubmissionRoutes(Course course, Callers callers) {
    private static final String PATH = "/assignments/{name}/submissions";
    private static final List<Option<?>> OF_LIST =
            List.of(Option.LANG, Option.STUDENT, Option.QUESTION, Option.OFFSET, Option.LIMIT);
    private static final long USUAL_PAGE = 50;
    private static final int LARGEST_PAGE = 1_000;

    // A page ends early once its sources and overlays come to this.
    private static final int PAGE_BYTES = 4 << 20;

    /** {@code source} is a data URL if it is not text. {@code grade} is null while it waits to be graded. */
    private record Item(
            String id,
            String student,
            String question,
            int attempt,
            String time,
            long daysLate,
            String version,
            String source,
            @Nullable GradeJson grade) {
        static Item of(
                PublishedAssignment published,
                String student,
                Submission given,
                byte[] source,
                @Nullable StoredGrade grade,
                Messages messages) {
            return new Item(
                    given.id(),
                    student,
                    published
                            .assignment()
                            .find(given.question())
                            .map(Question::name)
                            .orElse(given.question()),
                    given.attempt(),
                    given.arrived().toString(),
                    published.scheduleOf(given.student()).daysLate(given.arrived()),
                    given.version(),
                    FileFormat.of(source).isText()
                            ? Text.decode(source, UTF_8)
                            : "data:application/octet-stream;base64,"
                                    + Base64.getEncoder().encodeToString(source),
                    grade == null ? null : GradeJson.of(StudentResult.asItCounts(published, given, grade), messages));
        }
    }

    /** A student's total, with the staff's adjustments. */
    private record Summary(
            @Nullable BigDecimal score,
            BigDecimal maxScore,
            @Nullable String comment,
            List<Answer> questions) {
        /** {@code counts} is the identifier of the submission whose score counts. */
        record Answer(
                String name,
                @Nullable BigDecimal score,
                BigDecimal maxScore,
                @Nullable String comment,
                long attempts,
                @Nullable String counts) {}

        static Summary of(StudentResult standing) {
            Grade total = standing.grade();
            return new Summary(
                    total.score(),
                    total.maxScore(),
                    commentOn(total),
                    total.questions().stream()
                            .map(question -> {
                                Predicate<Submission> answers =
                                        attempt -> attempt.question().equals(Text.caseless(question.name()));
                                return new Answer(
                                        question.name(),
                                        question.grade().score(),
                                        question.grade().maxScore(),
                                        commentOn(question.grade()),
                                        standing.attempts().stream()
                                                .filter(answers)
                                                .count(),
                                        standing.counted().stream()
                                                .filter(answers)
                                                .map(Submission::id)
                                                .findFirst()
                                                .orElse(null));
                            })
                            .toList());
        }

        private static @Nullable String commentOn(Grade grade) {
            return Optional.ofNullable(grade.adjustment())
                    .map(Adjustment::comment)
                    .orElse(null);
        }
    }

    private record Page(
            List<Item> submissions,
            @Nullable Long nextOffset,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Summary standing) {}

    void addTo(Routes routes) {
        routes.post(PATH, json -> AssignmentRoutes.ANSWER, this::submit);
        routes.get(PATH, RoutePolicy.Access.WORK, this::list);
    }

    private void submit(Context ctx) {
        // The time is taken once the whole body is here, so a slow upload cannot finish late and count as punctual.
        Instant arrived = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Caller caller = callers.of(ctx);
        caller.requireMember();
        PublishedAssignment published = course.catalog.get(ctx.pathParam("name"));
        Form form = Form.read(ctx, List.of("source"), AssignmentRoutes.OF_ANSWER, "course.body.type");
        String student = caller.subject(form.options().get(Option.STUDENT))
                .orElseThrow(() -> new Rejection(Problem.INVALID_REQUEST, "course.name.student"));
        String key = Objects.requireNonNullElseGet(
                ctx.header("Idempotency-Key"), () -> UUID.randomUUID().toString());
        if (!key.matches("[ -~]{1,200}")) {
            throw new Rejection(Problem.INVALID_REQUEST, "course.key.form");
        }
        published.requireOpen(arrived);
        SubmissionService.HandIn work = new SubmissionService.HandIn(
                published,
                student,
                published.question(form.options().get(Option.QUESTION)),
                form.take("source"),
                arrived,
                key);
        Messages messages = Requests.messages(ctx);
        Function<Object, Reply> reply = Callers.replies(ctx);
        Replies.send(
                ctx,
                course.submissions
                        .submit(work)
                        .thenApply(receipt -> reply.apply(Item.of(
                                        published,
                                        receipt.student().id(),
                                        receipt.submission(),
                                        work.source(),
                                        receipt.grade(),
                                        messages))
                                .withStatus(201)));
    }

    private void list(Context ctx) {
        Caller caller = callers.of(ctx);
        caller.requireMember();
        Options options = Requests.query(ctx, OF_LIST);
        Optional<String> student = caller.subject(options.get(Option.STUDENT));
        PublishedAssignment published = course.catalog.openTo(caller, ctx.pathParam("name"));
        String question = options.get(Option.QUESTION)
                .map(name -> Text.caseless(published.assignment().question(name).name()))
                .orElse("");
        long offset = options.get(Option.OFFSET).orElse(0L);
        int limit = options.get(Option.LIMIT).orElse(USUAL_PAGE).intValue();
        if (limit > LARGEST_PAGE) {
            throw new Rejection(Problem.INVALID_OPTION, "course.page", LARGEST_PAGE);
        }
        Messages messages = Requests.messages(ctx);
        Callers.reply(
                ctx,
                course,
                () -> course.database.read(tables -> {
                    Optional<StudentResult> standing =
                            student.map(id -> StudentResult.of(tables, published, id, UnaryOperator.identity()));
                    // One more than the page, to learn whether there is another.
                    List<Submission> found = standing.map(theirs -> theirs.attempts().stream()
                                    .filter(attempt -> question.isEmpty()
                                            || attempt.question().equals(question))
                                    .skip(offset)
                                    .limit(limit + 1L)
                                    .toList())
                            .orElseGet(() -> tables.submissions().page(published.name(), question, offset, limit + 1));
                    List<Item> items =
                            items(tables, published, found.subList(0, Math.min(limit, found.size())), messages);
                    return new Page(
                            items,
                            items.size() < found.size() ? offset + items.size() : null,
                            standing.map(Summary::of).orElse(null));
                }));
    }

    private static List<Item> items(
            Tables tables, PublishedAssignment published, List<Submission> found, Messages messages) {
        List<Item> items = new ArrayList<>();
        Map<String, String> ids = new HashMap<>();
        long bytes = 0;
        for (int i = 0; i < found.size() && bytes < PAGE_BYTES; i++) {
            Submission submission = found.get(i);
            byte[] source = tables.submissions().source(submission.id()).orElse(new byte[0]);
            StoredGrade grade = tables.submissions().grade(submission.id()).orElse(null);
            bytes += source.length + (grade == null ? 0 : grade.pictureBytes());
            items.add(Item.of(
                    published,
                    ids.computeIfAbsent(
                            submission.student(),
                            code -> tables.students()
                                    .find(code)
                                    .map(Enrolment::id)
                                    .orElse(code)),
                    submission,
                    source,
                    grade,
                    messages));
        }
        return items;
    }
}
