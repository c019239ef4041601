package dev.tickpool.world.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.engine.report.StateDetail;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.Simulation;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A world between two ticks. A part that was not asked for is null.
 *
 * @param input as JSON
 * @param schedule the order of the tick that comes next
 */
public record Frame(
        long tick,
        double time,
        String hash,
        @Nullable String stopped,
        SortedMap<String, Double> metrics,
        Map<String, PoolCounters> pools,
        @JsonRawValue String input,
        @JsonUnwrapped @Nullable Picture picture,
        @JsonInclude(Include.NON_NULL) @Nullable List<ActorReport> states,
        @JsonInclude(Include.NON_NULL) @Nullable List<ScheduleEntry> schedule) {

    /** What a frame can have beyond its counters. */
    public enum Part {
        ACTORS,
        STATES,
        SCHEDULE
    }

    /**
     * What is asked for.
     *
     * @param actor the id or name of the one whose state is wanted; null for all
     * @param limit the most states, and the most entries of the schedule
     * @param detail that of each state
     */
    public record Parts(List<Part> wanted, @Nullable String actor, int limit, StateDetail detail) {
        public static final Parts PICTURE = new Parts(List.of(Part.ACTORS), null, 0);

        public Parts(List<Part> wanted, @Nullable String actor, int limit) {
            this(wanted, actor, limit, StateDetail.USUAL);
        }

        public boolean onlyPicture() {
            return wanted.equals(PICTURE.wanted);
        }
    }

    public static Frame of(Simulation world, String input, Parts parts) {
        return new Frame(
                world.tick(),
                world.time(),
                world.hash(),
                world.stopped(),
                world.metrics(),
                PoolCounters.byName(world.pools()),
                input,
                parts.wanted().contains(Part.ACTORS) ? Picture.of(world) : null,
                parts.wanted().contains(Part.STATES) ? states(world, parts) : null,
                parts.wanted().contains(Part.SCHEDULE)
                        ? world.schedule().stream().limit(parts.limit()).toList()
                        : null);
    }

    private static List<ActorReport> states(Simulation world, Parts parts) {
        try {
            return parts.actor() == null
                    ? world.actors(null, null, 0, parts.limit(), parts.detail())
                    : List.of(world.actor(parts.actor(), parts.detail()));
        } catch (Refusal notActive) {
            return List.of();
        }
    }

    /** For a client that gets them {@link Picture.Actors#packed packed}. */
    public Frame withoutActors() {
        Picture rest = picture == null ? null : picture.withoutActors();
        return new Frame(tick, time, hash, stopped, metrics, pools, input, rest, states, schedule);
    }

    /** About the memory that it takes, with only its picture. */
    public long bytes() {
        int things = picture == null ? 0 : picture.weight();
        return 500 + input.length() + 40L * things + 150L * (pools.size() + metrics.size());
    }
}
