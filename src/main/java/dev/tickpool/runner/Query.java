package dev.tickpool.runner;

import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.text.Place;
import dev.tickpool.world.ActorFields;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.FieldCheck;
import dev.tickpool.world.journal.StepWatch;
import dev.tickpool.world.view.Frame;
import dev.tickpool.world.view.PoolHistory;
import dev.tickpool.world.view.Timeline;
import dev.tickpool.world.view.Timing;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A request that reads the runner's world, and runs no user code. */
public sealed interface Query<R> extends Request<R> {
    /** With the lines logged since the latest command began. */
    record Summarise() implements Query<Summary> {
        @Override
        public Summary runIn(Workspace workspace) {
            return workspace.summary();
        }
    }

    record Pools() implements Query<List<PoolReport>> {
        @Override
        public List<PoolReport> runIn(Workspace workspace) {
            return workspace.world().pools();
        }
    }

    record Actor(String address) implements Query<ActorReport> {
        @Override
        public ActorReport runIn(Workspace workspace) {
            return workspace.world().actor(address);
        }
    }

    record Actors(@Nullable String type, @Nullable String pool, long after, int limit)
            implements Query<List<ActorReport>> {
        @Override
        public List<ActorReport> runIn(Workspace workspace) {
            return workspace.world().actors(type, pool, after, limit);
        }
    }

    /** As {@link Actor}, with only these fields. */
    record FieldsOfActor(String address, ActorFields fields) implements Query<Map<String, @Nullable Object>> {
        @Override
        public Map<String, @Nullable Object> runIn(Workspace workspace) {
            ActorReport actor = workspace.world().actor(address);
            new FieldCheck(workspace.session(), actor.type(), "?fields", Place.UNKNOWN)
                    .require(fields, () -> List.of(actor));
            return fields.of(actor);
        }
    }

    /** A page of actors, with only these fields. */
    record FieldsOfActors(Actors page, ActorFields fields) implements Query<List<Map<String, @Nullable Object>>> {
        @Override
        public List<Map<String, @Nullable Object>> runIn(Workspace workspace) {
            List<ActorReport> actors = page.runIn(workspace);
            new FieldCheck(workspace.session(), page.type(), "?fields", Place.UNKNOWN)
                    .require(fields, () -> workspace.world().actors(page.type(), page.pool(), 0, Integer.MAX_VALUE));
            return actors.stream().map(fields::of).toList();
        }
    }

    /** For a step that has no ticks to run. */
    record Watch(StepWatch watch) implements Query<StepWatch.Report> {
        @Override
        public StepWatch.Report runIn(Workspace workspace) {
            watch.check(workspace.session());
            return watch.report(workspace.world(), workspace.world().logCount());
        }
    }

    /** A page of the next tick's order. */
    record Schedule(long after, int limit) implements Query<List<ScheduleEntry>> {
        @Override
        public List<ScheduleEntry> runIn(Workspace workspace) {
            return workspace.world().schedule().stream()
                    .skip(after)
                    .limit(limit)
                    .toList();
        }
    }

    record Events(long after, int limit) implements Query<List<Event>> {
        @Override
        public List<Event> runIn(Workspace workspace) {
            return workspace.world().events(after, limit);
        }
    }

    /** All kept events after that sequence, and the sequence of the latest. */
    record NewEvents(long after) implements Query<NewEvents.Batch> {
        public record Batch(List<Event> events, long count) {}

        @Override
        public Batch runIn(Workspace workspace) {
            return new Batch(
                    workspace.world().events(after, Integer.MAX_VALUE),
                    workspace.world().eventCount());
        }
    }

    /** A page of the kept lines. */
    record Log(long after, int limit) implements Query<List<Log.Line>> {
        /** The sequence counts a world's lines from 1, so a gap shows that some were dropped. */
        public record Line(long sequence, long tick, String text) {}

        @Override
        public List<Line> runIn(Workspace workspace) {
            List<LogLine> kept = workspace.world().logSince(after);
            long first = workspace.world().logCount() - kept.size() + 1;
            return IntStream.range(0, Math.min(limit, kept.size()))
                    .mapToObj(at -> new Line(
                            first + at, kept.get(at).tick(), kept.get(at).text()))
                    .toList();
        }
    }

    record Look(Frame.Parts parts) implements Query<Frame> {
        @Override
        public Frame runIn(Workspace workspace) {
            return workspace.session().frame(parts);
        }
    }

    /** Begins to record a life, for {@link Life}. */
    record Follow(long actor) implements Query<Boolean> {
        @Override
        public Boolean runIn(Workspace workspace) {
            workspace.session().follow(actor);
            return true;
        }
    }

    record Life() implements Query<Timeline> {
        @Override
        public Timeline runIn(Workspace workspace) {
            return workspace.session().timeline();
        }
    }

    record Timings() implements Query<Timing> {
        @Override
        public Timing runIn(Workspace workspace) {
            return workspace.session().timing();
        }
    }

    record PoolUse(String pool) implements Query<PoolHistory.Use> {
        @Override
        public PoolHistory.Use runIn(Workspace workspace) {
            return workspace.session().use(pool);
        }
    }
}
