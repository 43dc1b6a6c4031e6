package dev.locus.trace;

import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts a stage's events, and keeps one page of those that pass a filter. */
public final class EventPage {
    /**
     * Which events are wanted.
     *
     * @param lines those that start on one of these lines, or any if it is empty
     * @param breakpoints the same, and also those that begin a turn of a loop, or a call of a function, on such a line
     * @param depth those that are no deeper than this
     */
    public record Query(long offset, int limit, Set<Integer> lines, Set<Integer> breakpoints, long depth) {
        public static Query of(long offset, int limit) {
            return new Query(offset, limit, Set.of(), Set.of(), Long.MAX_VALUE);
        }
    }

    /** An event, and its place among all of the stage's events. */
    public record Numbered(long index, Event event) {}

    private final Query query;
    private final Source source;
    private final List<Numbered> events = new ArrayList<>();
    private int room;
    private long count;
    private long next = -1;
    private boolean cutShort;

    public EventPage(Query query, Source source) {
        this.query = query;
        this.source = source;
        room = query.limit();
    }

    public List<Numbered> events() {
        return Collections.unmodifiableList(events);
    }

    /** The index of the first wanted event after the page, if there is one. */
    public OptionalLong nextOffset() {
        return next < 0 ? OptionalLong.empty() : OptionalLong.of(next);
    }

    /** The number of all events, if the stage was followed to its end. */
    public OptionalLong count() {
        return cutShort ? OptionalLong.empty() : OptionalLong.of(count);
    }

    /** Counts an event. If this returns true, the event must be given to {@link #add}. */
    boolean wants(Span span, @Nullable Span enters, int depth) {
        long index = count++;
        if (index < query.offset()
                || next >= 0
                || depth > query.depth()
                || !isOn(query.lines(), span)
                || !(isOn(query.breakpoints(), span) || (enters != null && isOn(query.breakpoints(), enters)))) {
            return false;
        } else if (room == 0) {
            next = index;
            return false;
        }
        room--;
        return true;
    }

    /** Whether so many events from the next on only need to be counted. */
    boolean canPass(long more) {
        return count + more <= query.offset() || (next >= 0 && query.limit() == 0);
    }

    void pass(long more) {
        count += more;
    }

    /** Whether the next event may be on the page. Before that, its exact span does not matter. */
    boolean isNear() {
        return count >= query.offset() && next < 0;
    }

    void add(Event event) {
        events.add(new Numbered(count - 1, event));
    }

    void offer(Event event, int depth) {
        if (wants(event.span(), null, depth)) {
            add(event);
        }
    }

    /** Takes no more events, although the limit is not reached. */
    void close() {
        room = 0;
    }

    /** Whether the stage need not go on. An empty page is asked for only to count the events, so then it must. */
    boolean stopIfComplete() {
        cutShort = next >= 0 && query.limit() > 0;
        return cutShort;
    }

    private boolean isOn(Set<Integer> lines, Span span) {
        return lines.isEmpty() || lines.contains(source.line(span.start()));
    }
}
