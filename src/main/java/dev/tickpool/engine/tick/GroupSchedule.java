package dev.tickpool.engine.tick;

import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.actor.Lineup;
import dev.tickpool.engine.timer.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;

/** What runs in one group of one tick: the functions that have code, cut into runs that one call can tick. */
final class GroupSchedule {
    /** Neighbours of one lane with one dt. It starts where the run before it ends. */
    private record Run(Lane lane, int end, double dt, boolean driven) {}

    private final Clock clock;
    private final Holds holds;
    private final Lineup lineup;
    private final List<Run> runs = new ArrayList<>();
    private TickFunction[] functions = new TickFunction[4];
    private TickFunction[] spare = {};
    private int size;
    private int maxDepth;
    private boolean joined;

    GroupSchedule(Clock clock, Holds holds, Actors actors) {
        this.clock = clock;
        this.holds = holds;
        lineup = new Lineup(actors);
    }

    void clear() {
        size = 0;
        maxDepth = 0;
        joined = false;
    }

    /** Functions are added by lane and then in spawn order, so that only their depths are left to sort by. */
    void add(TickFunction function) {
        if (size == functions.length) {
            functions = Arrays.copyOf(functions, 2 * size);
        }
        functions[size++] = function;
        maxDepth = Math.max(maxDepth, function.depth);
    }

    /** Adds a newcomer, in any order. */
    void join(TickFunction function) {
        add(function);
        joined = true;
    }

    void remove(TickFunction function) {
        if (function.position >= 0) {
            lineup.remove(function.position);
        }
    }

    void seal(long schedule) {
        if (joined) {
            Arrays.sort(functions, 0, size, TickFunction.ORDER);
        } else if (maxDepth > 0) {
            sortByDepth();
        }
        joined = false;
        runs.clear();
        lineup.resize(size);
        for (int i = 0; i < size; i++) {
            TickFunction function = functions[i];
            function.position = i;
            lineup.set(i, function.scheduledIn == schedule ? function.handle : ~function.handle);
            if (i + 1 == size || !sameRun(function, functions[i + 1])) {
                double dt = clock.secondsIn(function.pace.elapsedTicks());
                runs.add(new Run(function.lane, i + 1, dt, function.driver != null));
            }
        }
    }

    void run(long schedule, boolean timed) {
        if (joined) {
            seal(schedule);
        }
        int from = 0;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            long start = timed ? System.nanoTime() : 0;
            if (run.driven) {
                drive(run, from);
            } else {
                tick(run, from, run.end);
            }
            if (timed) {
                run.lane.nanos += System.nanoTime() - start;
            }
            from = run.end;
        }
    }

    private void tick(Run run, int from, int to) {
        Behaviour behaviour = run.lane.behaviour();
        for (int at = from; behaviour != null && at < to; ) {
            lineup.open(at, to, run.dt);
            at = holds.tick(behaviour, lineup) ? lineup.position() + 1 : to;
        }
    }

    private void drive(Run run, int from) {
        for (int at = from; at < run.end; at++) {
            DoubleConsumer driver = functions[at].driver;
            if (driver != null && !lineup.removed(at)) {
                holds.enter(functions[at].actor);
                driver.accept(run.dt);
                holds.leave();
                tick(run, at, at + 1);
            }
        }
    }

    private static boolean sameRun(TickFunction a, TickFunction b) {
        return a.lane == b.lane
                && a.pace.elapsedTicks() == b.pace.elapsedTicks()
                && (a.driver == null) == (b.driver == null);
    }

    /** A counting sort, which keeps the order of equals. */
    private void sortByDepth() {
        int[] starts = new int[maxDepth + 2];
        for (int i = 0; i < size; i++) {
            starts[functions[i].depth + 1]++;
        }
        for (int depth = 0; depth <= maxDepth; depth++) {
            starts[depth + 1] += starts[depth];
        }
        TickFunction[] sorted = spare.length < functions.length ? new TickFunction[functions.length] : spare;
        for (int i = 0; i < size; i++) {
            sorted[starts[functions[i].depth]++] = functions[i];
        }
        spare = functions;
        functions = sorted;
    }
}
