package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.IsolatePool;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.drawing.ReferenceQuestion;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Failures;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.report.CodeRunnerResult;
import dev.locus.service.runs.Isolates;
import dev.locus.service.views.Json;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** As much of the Jobe protocol as Moodle's CodeRunner needs to have a drawing graded. */
record JobeRoutes(IsolatePool pool, Limits limits) {
    private static final String ROOT = "/jobe/index.php/restapi/";
    private static final String LANGUAGE = "fml";
    private static final int HEAP_PER_BYTE = 8;

    // Both programs are escaped twice.
    private static final int BODY_PER_SOURCE_BYTE = 8;

    private static final int SUCCESS = 15;
    private static final int OVERLOAD = 21;

    /** CodeRunner takes any {@code stderr} for a failure of the run, so it is always empty. */
    private record Run(
            @JsonProperty("run_id") @Nullable String id, int outcome, String cmpinfo, String stdout, String stderr) {
        static Reply reply(int outcome, String why, String stdout) {
            return Reply.json(new Run(null, outcome, why, stdout, ""));
        }

        /**
         * For a fault of the question, or work that needs a person. CodeRunner marks any failed run 0 and counts the try. Only a
         * failure of the sandbox costs nothing, and of those it shows the reason only with the status 400.
         */
        static Reply notGraded(String why) {
            return reply(OVERLOAD, why, "").withStatus(Problem.INVALID_REQUEST.status());
        }
    }

    void addTo(Routes routes) {
        routes.get(
                ROOT + "languages",
                RoutePolicy.Access.JOBE,
                ctx -> Replies.send(ctx, Reply.json(List.of(List.of(LANGUAGE, "1")))));
        routes.post(
                ROOT + "runs",
                RoutePolicy.Access.JOBE,
                json -> BodyRule.upTo(BODY_PER_SOURCE_BYTE * limits.sourceBytes(), HEAP_PER_BYTE),
                this::run);
    }

    private void run(Context ctx) {
        JsonNode spec = Bodies.json(ctx).path("run_spec");
        if (!spec.path("language_id").asText().equalsIgnoreCase(LANGUAGE)
                || !spec.path("sourcecode").isTextual()) {
            throw new Rejection(Problem.INVALID_REQUEST, "jobe.request");
        }
        String sourcecode = spec.path("sourcecode").textValue();
        CompletableFuture<Reply> graded =
                Replies.onIsolate(ctx, pool, interpreter -> grade(Isolates.current(interpreter), sourcecode));
        Replies.send(
                ctx,
                graded.exceptionally(failure -> failure instanceof IsolatePool.Busy
                        ? Run.reply(OVERLOAD, "", "")
                        : reply(Failures.refer(Points.HUNDRED, failure), Messages.ENGLISH)));
    }

    private Reply grade(Isolates isolates, String sourcecode) {
        Form form = new Form(List.of("reference", "submission", Form.RUBRIC), new Options(Option.OF_STAGES));
        PreparedQuestion question;
        Answer answer;
        try {
            form.putAll(question(sourcecode));
            Rubric rubric = form.optional(Form.RUBRIC)
                    .filter(text -> !Text.decode(text, UTF_8).isBlank())
                    .map(RubricJson::read)
                    .orElse(RubricJson.DEFAULT);
            answer = Answer.of(form.take("submission"));
            // An answer box takes text.
            // A picture pasted into it as a data URL could be the one that the question shows.
            Assignment assignment = ReferenceQuestion.assignment(form.take("reference"), rubric.withoutPictures());
            question = new PreparedAssignment(
                            isolates, assignment, form.options(), limits.withTimeMs(PreparedAssignment.BACKSTOP_MS))
                    .onlyQuestion(isolates);
        } catch (Rejection refusal) {
            return Run.notGraded(messages(form).say(refusal.detail()));
        }
        try {
            return reply(question.grade(isolates, answer), messages(form));
        } catch (Rejection refusal) {
            return reply(Failures.refer(Points.HUNDRED, refusal), messages(form));
        }
    }

    private static Reply reply(Grade grade, Messages messages) {
        return grade.score() == null
                ? Run.notGraded(messages.say(grade.summary()))
                : Run.reply(SUCCESS, "", new String(Json.bytes(CodeRunnerResult.of(grade, messages)), UTF_8));
    }

    // The parser's own message may quote the reference, and CodeRunner shows it to the student.
    private static JsonNode question(String sourcecode) {
        try {
            return Json.object(sourcecode, Message.of("jobe.source"));
        } catch (Rejection malformed) {
            throw new Rejection(Problem.INVALID_REQUEST, "json.not.object", Message.of("jobe.source"));
        }
    }

    private static Messages messages(Form form) {
        return Messages.in(form.options().get(Option.LANG).orElse(Language.EN));
    }
}
