package dev.locus.service.course;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One column of a gradebook that takes scores by Canvas's rules, as its scores controller and its submissions state them. */
public final class CanvasGradebook {
    private static final String EXTENSION = "https://canvas.instructure.com/lti/submission";

    /** What Canvas holds for one student. */
    public static final class Cell {
        public volatile int attempts;
        public volatile Instant submittedAt;
        /** Out of 100, as the teacher sees it. */
        public volatile Double score;
        /** What the results service gives, which is the tool's last score or the teacher's. */
        volatile Double result;

        volatile Instant updated = Instant.MIN;
        public volatile int refusals;
    }

    record Answer(int status, String message) {}

    public volatile int allowedAttempts = Integer.MAX_VALUE;
    public volatile boolean isConcluded;
    public final Set<String> left = ConcurrentHashMap.newKeySet();

    private final Map<String, Cell> cells = new ConcurrentHashMap<>();

    public Cell cell(String user) {
        return cells.computeIfAbsent(user, unused -> new Cell());
    }

    public synchronized void gradeByHand(String user, Double score) {
        cell(user).score = score;
        cell(user).result = score;
    }

    synchronized Answer take(JsonNode score) {
        String user = score.path("userId").asText();
        Cell cell = cell(user);
        JsonNode extension = score.path(EXTENSION);
        String stated = score.at("/submission/submittedAt")
                .asText(extension.path("submitted_at").asText(""));
        Instant submittedAt =
                stated.isEmpty() ? null : OffsetDateTime.parse(stated).toInstant();
        Instant timestamp =
                OffsetDateTime.parse(score.path("timestamp").asText()).toInstant();
        boolean isNew = extension.path("new_submission").asBoolean(true);
        boolean isRepeat = submittedAt != null && submittedAt.equals(cell.submittedAt);
        if (isConcluded || left.contains(user)) {
            cell.refusals++;
            return new Answer(
                    422, isConcluded ? "This course has concluded" : "User not found in course or is not a student");
        } else if (timestamp.isBefore(cell.updated)
                || (submittedAt != null && submittedAt.isAfter(Instant.now().plusSeconds(60)))) {
            return new Answer(400, "The timestamp is out of order, or the submission is in the future");
        } else if (isNew && cell.attempts >= allowedAttempts && !isRepeat) {
            return new Answer(422, "The maximum number of allowed attempts has been reached for this submission");
        }
        if (isNew
                && Set.of("Submitted", "Completed")
                        .contains(score.path("activityProgress").asText())) {
            cell.attempts += isRepeat ? 0 : 1;
            cell.submittedAt = submittedAt == null ? Instant.now() : submittedAt;
        }
        Double given = score.has("scoreGiven")
                ? Double.valueOf(100
                        * score.get("scoreGiven").asDouble()
                        / score.get("scoreMaximum").asDouble())
                : null;
        boolean resets = given == null
                || !Set.of("FullyGraded", "PendingManual")
                        .contains(score.path("gradingProgress").asText());
        boolean keepsAny =
                !resets && extension.path("prioritize_non_tool_grade").asBoolean() && cell.score != null;
        if (!extension.path("preserve_score").asBoolean() && !keepsAny) {
            cell.score = resets ? null : given;
        }
        cell.result = given;
        cell.updated = timestamp;
        return new Answer(200, "");
    }

    String results(String user) {
        Double result = cell(user).result;
        return result == null
                ? "[]"
                : "[{\"userId\": \"" + user + "\", \"resultScore\": " + result + ", \"resultMaximum\": 100}]";
    }
}
