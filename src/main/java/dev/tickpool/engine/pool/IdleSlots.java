package dev.tickpool.engine.pool;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.spec.PoolSpec;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A pool's idle actors, in the order in which its reuse policy hands them out. */
final class IdleSlots {
    private final PoolSpec.Reuse reuse;
    private final Queue<Actor> slots;

    IdleSlots(PoolSpec.Reuse reuse) {
        this.reuse = reuse;
        slots = reuse == PoolSpec.Reuse.LOWEST_INDEX
                ? new PriorityQueue<>(Comparator.comparingInt(Actor::poolIndex))
                : new ArrayDeque<>();
    }

    @Nullable
    Actor take() {
        return slots.poll();
    }

    /** A new slot waits behind the others, so that a fresh pool hands out 0, 1, 2, … under every policy. */
    void addNew(Actor actor) {
        slots.add(actor);
    }

    void addReturned(Actor actor) {
        if (reuse == PoolSpec.Reuse.LIFO && slots instanceof ArrayDeque<Actor> stack) {
            stack.push(actor);
        } else {
            slots.add(actor);
        }
    }

    IdleSlots under(PoolSpec.Reuse newReuse) {
        if (newReuse == reuse) {
            return this;
        }
        var idle = new IdleSlots(newReuse);
        for (Actor actor = take(); actor != null; actor = take()) {
            idle.addNew(actor);
        }
        return idle;
    }
}
