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

/**
 * What runs in one group: the functions that have code, cut into runs that one call can tick. They stand by lane and
 * then in spawn order, with what the sort by depth needs in arrays beside them, so that sorting touches no function.
 */
final class GroupSchedule {
    /** Neighbours of one lane with one dt. It starts where the run before it ends. */
    private record Run(Lane lane, int end, double dt, boolean driven) {}

    private final Clock clock;
    private final Holds holds;
    private final Lineup lineup;
    private final List<Run> runs = new ArrayList<>();

    // By a function's index.
    private TickFunction[] functions = {};
    /** Negative once it has been removed. */
    private int[] handles = {};

    private int[] depths = {};
    /** Those that are equal in this and in {@link #elapsed} can share a run. */
    private int[] kinds = {};

    private long[] elapsed = {};

    private int[] positions = {};
    /** The index of the function at each position of the lineup. */
    private int[] indices = {};

    private int size;
    private int maxDepth;
    private boolean joined;
    private boolean sealed;

    GroupSchedule(Clock clock, Holds holds, Actors actors) {
        this.clock = clock;
        this.holds = holds;
        lineup = new Lineup(actors);
    }

    void clear() {
        size = 0;
        maxDepth = 0;
        joined = false;
        sealed = false;
    }

    /** Functions must come by lane, and then in spawn order. */
    void add(TickFunction function) {
        if (size == functions.length) {
            growTo(2 * size + 4);
        }
        function.index = size++;
        functions[function.index] = function;
        handles[function.index] = function.handle;
        kinds[function.index] = function.lane.rank << 1 | (function.driver == null ? 0 : 1);
        elapsed[function.index] = function.timing.elapsed();
        takeDepth(function);
    }

    /** Adds a newcomer, in any order. */
    void join(TickFunction function) {
        add(function);
        joined = true;
    }

    void takeDepth(TickFunction function) {
        if (function.index >= 0) {
            depths[function.index] = function.depth;
            maxDepth = Math.max(maxDepth, function.depth);
            sealed = false;
        }
    }

    void remove(TickFunction function) {
        if (function.index >= 0) {
            handles[function.index] = ~function.handle;
            if (sealed) {
                lineup.remove(positions[function.index]);
            }
        }
    }

    void run(boolean timed) {
        if (!sealed) {
            seal();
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
            TickFunction function = functions[indices[at]];
            DoubleConsumer driver = function.driver;
            if (driver != null && !lineup.removed(at)) {
                holds.enter(function.actor);
                driver.accept(run.dt);
                holds.leave();
                tick(run, at, at + 1);
            }
        }
    }

    private void seal() {
        if (joined) {
            putNewcomersInPlace();
        }
        sortByDepth();
        runs.clear();
        lineup.resize(size);
        for (int at = 0; at < size; at++) {
            int index = indices[at];
            lineup.set(at, handles[index]);
            if (at + 1 == size
                    || kinds[indices[at + 1]] != kinds[index]
                    || elapsed[indices[at + 1]] != elapsed[index]) {
                double dt = clock.secondsOf(elapsed[index]);
                runs.add(new Run(functions[index].lane, at + 1, dt, (kinds[index] & 1) != 0));
            }
        }
        sealed = true;
    }

    private void putNewcomersInPlace() {
        TickFunction[] all = Arrays.stream(functions, 0, size)
                .filter(function -> handles[function.index] >= 0)
                .sorted(TickFunction.BY_LANE)
                .toArray(TickFunction[]::new);
        clear();
        for (TickFunction function : all) {
            add(function);
        }
    }

    /** A counting sort, which keeps the order of equals. */
    private void sortByDepth() {
        int[] starts = new int[maxDepth + 2];
        for (int index = 0; index < size; index++) {
            starts[depths[index] + 1]++;
        }
        for (int depth = 0; depth <= maxDepth; depth++) {
            starts[depth + 1] += starts[depth];
        }
        for (int index = 0; index < size; index++) {
            positions[index] = starts[depths[index]]++;
            indices[positions[index]] = index;
        }
    }

    private void growTo(int length) {
        functions = Arrays.copyOf(functions, length);
        handles = Arrays.copyOf(handles, length);
        depths = Arrays.copyOf(depths, length);
        kinds = Arrays.copyOf(kinds, length);
        elapsed = Arrays.copyOf(elapsed, length);
        positions = new int[length];
        indices = new int[length];
    }
}
