package dev.tickpool.engine.actor;

import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.error.Refusal;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Whose code is running. A held slot is not given back to its pool, so {@code this} never changes under running code.
 * Nothing is unwound after an error: the world is over, and what is left here tells whose code failed.
 */
public final class Holds {
    public static final int MAX_DEPTH = 64;

    private final Actor[] stack = new Actor[MAX_DEPTH];
    private final Fuse fuse;
    private final Consumer<Actor> whenFree;
    private int depth;
    /** For each object that is being created, one inside the other, how many numbers it has drawn. */
    private final IntArrayList creations = new IntArrayList();

    private @Nullable Lineup run;
    private @Nullable Actor endedInRun;

    /** @param whenFree told of each slot whose life has ended, once nothing holds it */
    public Holds(Fuse fuse, Consumer<Actor> whenFree) {
        this.fuse = fuse;
        this.whenFree = whenFree;
    }

    /** Holds an actor whose code is about to run. */
    public void enter(Actor actor) {
        if (depth() == MAX_DEPTH) {
            throw fuse.blow("hooks are nested over " + MAX_DEPTH
                    + " deep: they spawn or return actors whose hooks do the same");
        }
        stack[depth++] = actor;
        actor.holds++;
    }

    public void leave() {
        letGo(stack[--depth]);
    }

    public void hold(Actor actor) {
        actor.holds++;
    }

    public void letGo(Actor actor) {
        if (--actor.holds > 0 || actor.active()) {
            return;
        }
        if (run != null && run.current() == actor) {
            // A run holds its actors only by its cursor, so it stops here to let the slot go before the next ticks.
            actor.holds++;
            endedInRun = actor;
            run.pause();
        } else {
            whenFree.accept(actor);
        }
    }

    /** Lets go of a slot that its pool is creating or reusing, and so already has in hand. */
    public void keep(Actor actor) {
        actor.holds--;
    }

    public boolean holds(Actor actor) {
        return actor.holds > 0 || (run != null && run.current() == actor);
    }

    /** Ticks an opened run, or as much of it as comes before a pause; true if it paused. */
    public boolean tick(Behaviour behaviour, Lineup lineup) {
        run = lineup;
        behaviour.tick(lineup);
        run = null;
        Actor ended = endedInRun;
        if (ended == null) {
            return false;
        }
        endedInRun = null;
        letGo(ended);
        return true;
    }

    /** How many hooks are running, one inside the other. */
    public int depth() {
        return run == null ? depth : depth + 1;
    }

    public @Nullable Actor running() {
        return depth > 0 ? stack[depth - 1] : run == null ? null : run.current();
    }

    public void beginCreation() {
        creations.push(0);
    }

    public void endCreation() {
        creations.popInt();
    }

    public boolean isCreating() {
        return !creations.isEmpty();
    }

    /** Gives how many the object that is being created has drawn before. */
    public int countCreationDraw() {
        return creations.set(creations.size() - 1, creations.topInt() + 1);
    }

    /** Refuses what would let a pool's size change a result. */
    public void requireLife(String deed) {
        if (isCreating()) {
            throw Refusal.invalid(deed + " is not allowed while an actor is created or prewarmed, since a pool's size"
                    + " would change the results: use onSpawnFromPool, or in onReturnToPool check that the cause is"
                    + " not \"prewarm\"");
        }
    }
}
