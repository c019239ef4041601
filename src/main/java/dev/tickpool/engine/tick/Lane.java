package dev.tickpool.engine.tick;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.spec.TickSpec;
import dev.tickpool.engine.timer.Clock;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The tick functions of one part of one type, in spawn order. */
final class Lane {
    final ActorType type;
    final int part;
    final TickSpec spec;
    final long intervalUnits;
    /** Its place among all lanes: by type name, and then by part. */
    int rank;

    long nanos;
    TickFunction[] functions = new TickFunction[4];
    int size;
    private int ended;
    private boolean inOrder = true;

    Lane(ActorType type, int part, Clock clock) {
        this.type = type;
        this.part = part;
        spec = type.tickSpec(part);
        intervalUnits = clock.units(spec.interval(), "interval");
    }

    @Nullable
    Behaviour behaviour() {
        return type.behaviour(part);
    }

    /** Whether each life needs its function from the start. Otherwise it gets one when something first asks. */
    boolean eager() {
        return behaviour() != null || intervalUnits > 0;
    }

    void add(TickFunction function) {
        if (size == functions.length) {
            tidy();
            functions = Arrays.copyOf(functions, 2 * size + 4);
        }
        inOrder &= size == 0 || functions[size - 1].id < function.id;
        functions[size++] = function;
    }

    void noteEnd() {
        ended++;
    }

    /** Drops the functions that have ended, and puts the rest in order. */
    void tidy() {
        if (ended > 0) {
            int kept = 0;
            for (int i = 0; i < size; i++) {
                if (!functions[i].ended) {
                    functions[kept++] = functions[i];
                }
            }
            Arrays.fill(functions, kept, size, null);
            size = kept;
            ended = 0;
        }
        if (!inOrder) {
            Arrays.sort(functions, 0, size, Comparator.comparingLong(function -> function.id));
            inOrder = true;
        }
    }
}
