package dev.tickpool.world.live;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.journal.Command.Start;
import dev.tickpool.world.journal.Commands;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One world as its clients see it. Any thread may call it; the requests take their turns in the order given. Summaries
 * are JSON. Where a method takes {@code wanted}, that says whether the client is still waiting.
 */
public final class LiveWorld {
    private final String id;
    private final Workshop workshop;
    private final Journals journals;
    private final Turns turns = new Turns();
    private final Audience audience;
    private final Presence presence;

    /** While this is set, what is running ends at a tick's end, and what is waiting fails with it. */
    private final AtomicReference<@Nullable RuntimeException> interruption = new AtomicReference<>();

    private volatile long lastUsedNanos = System.nanoTime();
    private volatile CompletableFuture<?> rebuilding = completedFuture(null);

    LiveWorld(String id, Workshop workshop, Journals journals) {
        this.id = id;
        this.workshop = workshop;
        this.journals = journals;
        audience = new Audience(this::serveAudience);
        presence = new Presence(id, workshop, journals, audience);
    }

    public String id() {
        return id;
    }

    public CompletableFuture<String> summary() {
        return request(() -> presence.summary(this::checkInterruption));
    }

    /** The reading runs on a simulation thread, and must not change the world. */
    public <T> CompletableFuture<T> read(Function<Simulation, T> reading) {
        return request(() -> load().thenCompose(world -> world.read(reading)));
    }

    public <R> CompletableFuture<Edited<R>> edit(Edit<R> edit) {
        return request(() -> load().thenCompose(world -> world.edit(edit)));
    }

    public CompletableFuture<String> step(StepRequest step, BooleanSupplier wanted) {
        return request(() -> load().thenCompose(world -> {
            long from = world.report().tick();
            if (step.isDoneAt(from) || !wanted.getAsBoolean()) {
                return completedFuture(world.report().stored());
            }
            return world.step(step, () -> interruption.get() == null && wanted.getAsBoolean())
                    .thenApply(after -> {
                        if (after.tick() - from < step.ticksFrom(from) && after.stopped() == null) {
                            checkInterruption();
                        }
                        return after.answer();
                    });
        }));
    }

    /** A null seed, and a param that is not given, are as the scenario has them. */
    public CompletableFuture<String> reset(@Nullable Long seed, Map<String, @Nullable Object> params) {
        return request(() -> presence.journal()
                .thenCompose(journal -> workshop.threads().submit(() -> {
                    var start =
                            (Start) Commands.read(journal.entries().getFirst().command());
                    return List.of(new Entry(Commands.write(new Start(start.bundle(), seed, params)), 0, null));
                }))
                .thenCompose(entries -> presence.begin(entries, Replay.Kind.NEW, this::checkInterruption)));
    }

    /**
     * Replays the world's commands on another scenario, up to that tick or else to their end. If that fails, the world
     * stays as it was.
     */
    public CompletableFuture<String> revise(Scenario scenario, @Nullable Long tick) {
        return request(() -> presence.journal()
                .thenCompose(journal -> workshop.threads().submit(() -> {
                    var entries = new ArrayList<>(
                            new Fork(tick == null ? null : Math.min(tick, journal.tick()), Map.of()).of(journal));
                    var was = (Start) Commands.read(entries.getFirst().command());
                    var start = new Start(scenario.bundle(), was.seed(), was.params());
                    entries.set(0, new Entry(Commands.write(start), 0, null));
                    return entries;
                }))
                .thenCompose(entries -> presence.begin(entries, Replay.Kind.NEW, this::checkInterruption)));
    }

    public CompletableFuture<Journal> journal() {
        return request(presence::journal);
    }

    /**
     * Opens a view of the changes to come. It must be closed.
     *
     * @param afterEvent the last event that the watcher has; null for only new ones
     */
    public CompletableFuture<Watch> watch(@Nullable Long afterEvent, boolean timing) {
        return read(simulation -> audience.join(
                afterEvent == null ? simulation.eventCount() : afterEvent,
                timing,
                workshop.limits().streams()));
    }

    CompletableFuture<String> begin(List<Entry> entries, Replay.Kind kind, BooleanSupplier wanted) {
        return request(() -> presence.begin(entries, kind, () -> check(wanted)));
    }

    CompletableFuture<String> adopt(Journal journal, BooleanSupplier wanted) {
        return request(() -> presence.adoptForeign(journal, () -> check(wanted)));
    }

    /** It waits for no step, only for the rebuilding after a failed one. */
    CompletableFuture<String> storedSummary() {
        return rebuilding.handle((_, _) -> id).thenCompose(_ -> presence.storedSummary());
    }

    CompletableFuture<Void> delete() {
        return interrupt(Worlds.noSuch(id), presence::delete).thenRun(audience::dismiss);
    }

    /** Ends what is running and takes the world out of memory. */
    CompletableFuture<Void> evict(Unavailable reason) {
        return interrupt(reason, this::unload);
    }

    /** Takes the world out of memory, unless it has been used within that time. */
    CompletableFuture<Void> unloadIfIdle(long nanos) {
        return presence.loaded() == null || busy()
                ? completedFuture(null)
                : turns.take(() -> System.nanoTime() - lastUsedNanos >= nanos ? unload() : completedFuture(null));
    }

    private CompletableFuture<Void> unload() {
        presence.unload();
        return completedFuture(null);
    }

    boolean busy() {
        return turns.pending() > 0;
    }

    Presence presence() {
        return presence;
    }

    Journals journals() {
        return journals;
    }

    Audience audience() {
        return audience;
    }

    private CompletableFuture<Void> interrupt(RuntimeException reason, Supplier<CompletableFuture<Void>> then) {
        interruption.set(reason);
        return turns.take(() -> then.get().whenComplete((_, _) -> interruption.compareAndSet(reason, null)));
    }

    private CompletableFuture<Loaded> load() {
        return presence.load(this::checkInterruption);
    }

    private <T extends @Nullable Object> CompletableFuture<T> request(Supplier<CompletableFuture<T>> work) {
        int limit = workshop.limits().queuedCommands();
        if (turns.pending() > limit) {
            return failedFuture(new Busy("queuedCommands", limit, "too many requests are waiting for this world"));
        }
        return turn(work);
    }

    private <T extends @Nullable Object> CompletableFuture<T> turn(Supplier<CompletableFuture<T>> work) {
        return turns.take(() -> {
            checkInterruption();
            return work.get().whenComplete((_, failure) -> endTurn(failure));
        });
    }

    private void endTurn(@Nullable Throwable failure) {
        lastUsedNanos = System.nanoTime();
        if (failure != null) {
            Throwable cause = Failures.unwrap(failure);
            boolean script = cause instanceof ScriptFailure || cause instanceof ScriptError;
            if (script) {
                workshop.meters().scriptFailed();
            }
            if (presence.dropIfUnsound()) {
                audience.changed();
                if (script) {
                    // The stored summary is from before the step, and the list of worlds shows it.
                    rebuilding = turn(this::load);
                }
            }
        }
        audience.invite();
    }

    private CompletableFuture<?> serveAudience() {
        return turn(() -> load().thenCompose(world -> world.read(audience::serve)));
    }

    private void check(BooleanSupplier wanted) {
        checkInterruption();
        if (!wanted.getAsBoolean()) {
            throw new Unavailable("the client has hung up");
        }
    }

    private void checkInterruption() {
        RuntimeException reason = interruption.get();
        if (reason != null) {
            throw reason;
        }
    }
}
