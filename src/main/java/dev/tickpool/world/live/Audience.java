package dev.tickpool.world.live;

import dev.tickpool.world.Simulation;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** A world's watchers. Each pulls its updates, so one that is slow skips frames and costs the world nothing. */
final class Audience {
    private final List<Watch> watches = new CopyOnWriteArrayList<>();
    private final Supplier<CompletableFuture<?>> takeTurn;
    private final AtomicBoolean invited = new AtomicBoolean();

    /** @param takeTurn has the world call {@link #serve} when it is next free */
    Audience(Supplier<CompletableFuture<?>> takeTurn) {
        this.takeTurn = takeTurn;
    }

    Watch join(long afterEvent, boolean timing, int limit) {
        if (watches.size() >= limit) {
            throw new Busy("streams", limit, "too many streams are open on this world");
        }
        var watch = new Watch(this, afterEvent, timing);
        watches.add(watch);
        return watch;
    }

    CompletableFuture<Update> ask(Watch watch) {
        var asked = new CompletableFuture<Update>();
        synchronized (this) {
            if (!watches.contains(watch)) {
                return CompletableFuture.completedFuture(new Update.Ended());
            }
            watch.asked = asked;
        }
        invite();
        return asked;
    }

    synchronized void changed() {
        watches.forEach(watch -> watch.behind = true);
    }

    /** The world has a new journal, whose events count from 1 again. */
    synchronized void restarted() {
        changed();
        watches.forEach(watch -> watch.afterEvent = 0);
    }

    /** Asks for a turn if a watcher is waiting for a change that has happened. */
    void invite() {
        if (!watches.isEmpty() && !due().isEmpty() && invited.compareAndSet(false, true)) {
            var _ = takeTurn.get().whenComplete((_, failure) -> {
                if (failure != null) {
                    dismiss();
                }
                invited.set(false);
                invite();
            });
        }
    }

    /** Runs between two ticks, on the simulation's thread. Gives how many were served. */
    int serve(Simulation simulation) {
        boolean timing = watches.stream().anyMatch(watch -> watch.timing);
        simulation.timeTypes(timing);
        List<Watch> due = due();
        if (!due.isEmpty()) {
            var frame = Update.Frame.of(simulation, timing);
            due.forEach(watch -> send(watch, simulation, frame));
        }
        return due.size();
    }

    private synchronized void send(Watch watch, Simulation simulation, Update.Frame frame) {
        // A watcher that has just been told of a quiet spell stays behind, and asks again.
        if (answer(watch, new Update.Changed(simulation.events(watch.afterEvent, Integer.MAX_VALUE), frame))) {
            watch.afterEvent = simulation.eventCount();
            watch.behind = false;
        }
    }

    private synchronized List<Watch> due() {
        return watches.stream()
                .filter(watch -> watch.behind && watch.asked != null)
                .toList();
    }

    synchronized void leave(Watch watch) {
        watches.remove(watch);
        answer(watch, new Update.Ended());
    }

    void dismiss() {
        watches.forEach(this::leave);
    }

    private static boolean answer(Watch watch, Update update) {
        CompletableFuture<Update> asked = watch.asked;
        watch.asked = null;
        return asked != null && asked.complete(update);
    }
}
