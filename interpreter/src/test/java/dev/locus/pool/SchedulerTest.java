package dev.locus.pool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final Scheduler<Object> scheduler = new Scheduler<>(Capacity.unwatched(2, 100));

    private Ticket<Object, String> add(String caller, Ticket.Pace pace) {
        Ticket<Object, String> task = new Ticket<>(caller, "", false, state -> caller);
        task.pace = pace;
        assertThat(scheduler.add(task)).isNull();
        return task;
    }

    @Test
    void aQuickTaskDoesNotWaitForTheSlowRunsOfEveryOtherCaller() throws InterruptedException {
        add("ann", Ticket.Pace.QUICK);
        scheduler.finished(scheduler.next(), 5_000_000);
        Ticket<Object, String> first = add("endless 1", Ticket.Pace.SLOW);
        Ticket<Object, String> second = add("endless 2", Ticket.Pace.SLOW);
        Ticket<Object, String> check = add("ann", Ticket.Pace.QUICK);

        assertThat(scheduler.next()).isSameAs(first);
        assertThat(scheduler.next()).isSameAs(check);
        scheduler.finished(check, 5_000_000);
        assertThat(scheduler.next()).isSameAs(second);
    }

    @Test
    void aPageThatKeepsSendingEndlessLoopsDoesNotKeepPassingOneThatWaits() throws InterruptedException {
        scheduler.add(slowOf("waits"));
        Ticket<Object, ?> waits = scheduler.next();
        scheduler.add(slowOf("keeps sending"));
        assertThat(scheduler.continuePastTrial(waits)).isFalse();
        scheduler.postpone(waits, false, TimeUnit.MILLISECONDS.toNanos(PageTurns.TRIAL_MS));

        Ticket<Object, ?> first = scheduler.next();
        assertThat(scheduler.continuePastTrial(first)).isTrue();
        scheduler.finished(first, TimeUnit.SECONDS.toNanos(1));
        scheduler.add(slowOf("keeps sending"));
        assertThat(scheduler.continuePastTrial(scheduler.next())).isFalse();
    }

    @Test
    void aTaskThatHasWaitedMostOfWhatItMayIsNotPutBack() throws InterruptedException {

        Scheduler<Object> impatient = new Scheduler<>(Capacity.shared(2, 100, 1, 5_000, 1L << 30));
        impatient.add(slowOf("first"));
        impatient.add(slowOf("second"));
        Ticket<Object, ?> first = impatient.next();
        Thread.sleep(2);
        assertThat(impatient.continuePastTrial(first)).isTrue();
    }

    private static Ticket<Object, String> slowOf(String page) {
        Ticket<Object, String> task = new Ticket<>("campus", page, false, state -> page);
        task.pace = Ticket.Pace.SLOW;
        return task;
    }
}
