package dev.tickpool.debug;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.Debugging;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.stepper.Stepper.Halt;
import dev.tickpool.script.graal.stepper.Stepper.Trap;
import java.util.List;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.jspecify.annotations.Nullable;

/** Decides which halts the user sees: none before a {@link BreakAt} is reached, unless they ask for it. */
final class Stops {
    private final World world;
    private final Debugging debugging;
    /** Null once it has been reached. */
    private @Nullable BreakAt awaited;

    private List<Trap> awaitedLine = List.of();
    private volatile @Nullable String pausedFor;

    Stops(World world, Debugging debugging, @Nullable BreakAt awaited) {
        this.world = world;
        this.debugging = debugging;
        this.awaited = awaited;
    }

    /** Any thread may call it. */
    void pause() {
        pause(StoppedEventArgumentsReason.PAUSE);
    }

    /** Gives a word for the user, if the line to stop at has not come in its tick. */
    @Nullable
    String before(long tick) {
        if (awaited == null || tick < awaited.tick()) {
            return null;
        }
        if (tick == awaited.tick() && awaited.line() != null) {
            awaitedLine = debugging.trap(awaited.line().script(), awaited.line().line(), null, _ -> {});
            return null;
        }
        String missed = awaited.line() == null ? null : awaited.line() + " did not run in tick " + awaited.tick() + ".";
        arrive();
        pause(StoppedEventArgumentsReason.ENTRY);
        return missed;
    }

    /** Null for a halt to pass over. */
    @Nullable
    String reasonFor(Halt halt, boolean stepping) {
        String paused = pausedFor;
        pausedFor = null;
        if (awaited != null && awaitedLine.stream().anyMatch(halt::isAt) && !isForAnother(halt, awaited.actor())) {
            arrive();
            return StoppedEventArgumentsReason.BREAKPOINT;
        }
        if (halt.error() != null) {
            return StoppedEventArgumentsReason.EXCEPTION;
        }
        if (paused != null) {
            return paused;
        }
        if (stepping && halt.wasAskedFor()) {
            return StoppedEventArgumentsReason.STEP;
        }
        return awaited == null ? StoppedEventArgumentsReason.BREAKPOINT : null;
    }

    private void pause(String reason) {
        pausedFor = reason;
        debugging.pause();
    }

    private void arrive() {
        awaitedLine.forEach(Trap::close);
        awaited = null;
    }

    /** Whether the line is running for a sibling of the wanted life, or for one that is spawned just before it. */
    private boolean isForAnother(Halt halt, @Nullable Long id) {
        Integer handle = Heap.handleOf(halt.frames().getFirst().self());
        Actor self = handle == null ? world.holds().running() : world.actors().byHandle(handle);
        Actor running = world.holds().running();
        if (id == null || self == null || self.id() == id || (running != null && running.id() == id)) {
            return false;
        }
        Actor wanted = world.actors().byId(id);
        return wanted != null
                ? wanted.type() == self.type()
                : self.spawnTick() == world.clock().tick() && self.id() < id && self.spawnTick() > 0;
    }
}
