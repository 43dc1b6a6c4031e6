package dev.locus.service.store;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Works off one queue with db-scheduler, which picks jobs by priority and time, keeps their heartbeats, and gives those of a
 * process that has died to another. Jobs are added and finished by the tables, in the transaction of the change that they belong to.
 */
public final class WorkQueue implements AutoCloseable {
    /** The only task of each queue. */
    static final String TASK = "job";

    private static final Logger LOG = LoggerFactory.getLogger(WorkQueue.class);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration HEARTBEAT = Duration.ofMillis(2_500);
    private static final int MISSED_HEARTBEATS = 5;
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final Duration STOP = Duration.ofMillis(500);

    public enum Name {
        GRADE,
        SCORE,
        PROJECT;

        String table() {
            return Text.camelCase(this) + "_queue";
        }
    }

    /** From the last to be served to the first. The tables hold the ordinals. */
    public enum Priority {
        REGRADE,
        CHECK,
        SUBMIT
    }

    /**
     * A job that this process has picked.
     *
     * @param version no longer fits its row once the job has been taken over or replaced
     * @param failures how often in a row it has failed, or the process that had it has died
     */
    public record Picked(String id, Instant due, long version, int failures) {}

    /** It returns when to run the job again, or nothing once it has finished the job in its table. */
    public interface Handler {
        Optional<Instant> run(Picked job);
    }

    /** Times are milliseconds, as in every other table, and so the same SQL serves both databases. */
    private static final class Dialect extends DefaultJdbcCustomization {
        Dialect() {
            super(false);
        }

        @Override
        public String getQueryLimitPart(int limit) {
            return " LIMIT " + limit;
        }

        @Override
        public void setInstant(PreparedStatement statement, int index, @Nullable Instant time) throws SQLException {
            statement.setObject(index, time == null ? null : time.toEpochMilli(), Types.BIGINT);
        }

        @Override
        public @Nullable Instant getInstant(ResultSet row, String column) throws SQLException {
            long time = row.getLong(column);
            return row.wasNull() ? null : Instant.ofEpochMilli(time);
        }
    }

    private final Scheduler scheduler;

    WorkQueue(DataSource connections, Name name, int threads, Handler handler) {
        scheduler = Scheduler.create(
                        connections,
                        Tasks.custom(TASK, Void.class)
                                .onDeadExecutionRevive()
                                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY))
                                .execute((instance, context) -> run(handler, context.getExecution())))
                .tableName(name.table())
                .jdbcCustomization(new Dialect())
                .enablePriority()
                .threads(threads)
                .executorService(Executors.newFixedThreadPool(threads, WorkQueue::thread))
                .pollingInterval(POLL)
                // A few more than can start, as other processes pick from the same ones. Each poll renews their order.
                .pollUsingFetchAndLockOnExecute(0.5, 4)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(STOP)
                .build();
        scheduler.start();
    }

    // A pick that meets an outage ends its thread. The JVM would print that failure, which names the database's host.
    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "queue");
        thread.setUncaughtExceptionHandler((ended, failure) -> LOG.warn(
                "A job could not be picked, and stays in its queue: {}",
                failure.getClass().getSimpleName()));
        return thread;
    }

    private static CompletionHandler<Void> run(Handler handler, Execution execution) {
        try {
            return again(handler.run(new Picked(
                    execution.taskInstance.getId(),
                    execution.executionTime,
                    execution.version,
                    execution.consecutiveFailures)));
        } catch (Rejection | CancellationException passing) {
            // The database or the pool is away, or this process is stopping. None of that is the job's fault.
            Thread.interrupted();
            return again(Optional.of(Instant.now().plus(RETRY)));
        } catch (RuntimeException | Error failure) {
            LOG.error("A job failed, and will be tried again", failure);
            throw failure;
        }
    }

    private static CompletionHandler<Void> again(Optional<Instant> time) {
        return (complete, operations) -> time.ifPresent(next -> operations.reschedule(complete, next));
    }

    /** Jobs that are under way are interrupted, and go back to the queue. */
    @Override
    public void close() {
        scheduler.stop();
    }
}
