package dev.tickpool.world.live;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.journal.Command;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Stage;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world while it is in memory. Each change runs on the simulation, goes into the journal, and only then is answered. */
final class Loaded {
    private final String world;
    private final Workshop workshop;
    private final Resident resident;
    private final Ledger ledger;
    private final Audience audience;
    private boolean inDoubt;

    Loaded(String world, Workshop workshop, Resident resident, Ledger ledger, Audience audience) {
        this.world = world;
        this.workshop = workshop;
        this.resident = resident;
        this.ledger = ledger;
        this.audience = audience;
    }

    Report report() {
        return ledger.report();
    }

    <T extends @Nullable Object> CompletableFuture<T> read(Function<Simulation, T> reading) {
        return resident.run(stage -> reading.apply(stage.simulation()));
    }

    <R> CompletableFuture<Edited<R>> edit(Edit<R> edit) {
        record Done<R>(Ledger.Slot slot, R result, Report report) {}
        return resident.run(stage -> {
                    Ledger.Slot slot = ledger.reserve(edit);
                    resident.markLog();
                    R result = edit.apply(stage);
                    return new Done<>(slot, result, Report.of(world, resident.summary()));
                })
                .thenCompose(done -> commit(done.slot(), done.report())
                        .thenApply(_ -> new Edited<>(
                                done.result(),
                                done.report().answer(),
                                done.report().pools())));
    }

    /** Runs until the step is done, the world stops, or {@code wanted} says no between two ticks. */
    CompletableFuture<Report> step(StepRequest request, BooleanSupplier wanted) {
        long from = report().tick();
        long ticks = request.ticksFrom(from);
        String stopped = report().stopped();
        if (stopped != null) {
            throw Refusal.conflict("the world has stopped (" + stopped + "); reset it, or fork it at an earlier tick");
        }
        if (ticks > workshop.limits().ticksPerStep()) {
            throw Refusal.limit(
                    "ticksPerStep", workshop.limits().ticksPerStep(), "a step of " + ticks + " ticks is too long");
        }
        var step = new Command.Step(request.input());
        Ledger.Slot slot = ledger.reserve(step);
        long started = System.nanoTime();
        return resident.runInSlices(new Stepping(step, from + ticks, wanted))
                .exceptionallyCompose(failure -> keepCompletedTicks(slot, from, Failures.unwrap(failure)))
                .thenCompose(after -> commit(slot, after).thenApply(_ -> {
                    workshop.meters().stepped(after.tick() - from, System.nanoTime() - started);
                    return after;
                }));
    }

    private final class Stepping implements Resident.Sliced<Report> {
        private final Command.Step step;
        private final long toTick;
        private final BooleanSupplier wanted;
        private boolean begun;

        Stepping(Command.Step step, long toTick, BooleanSupplier wanted) {
            this.step = step;
            this.toTick = toTick;
            this.wanted = wanted;
        }

        @Override
        public @Nullable Report slice(Stage stage, BooleanSupplier timeLeft) {
            Simulation simulation = stage.simulation();
            if (!begun) {
                begun = true;
                resident.markLog();
                step.setInput(stage);
            }
            simulation.step(toTick - simulation.tick(), () -> wanted.getAsBoolean() && timeLeft.getAsBoolean());
            if (simulation.tick() == toTick || simulation.stopped() != null || !wanted.getAsBoolean()) {
                return Report.of(world, resident.summary());
            }
            audience.changed();
            audience.serve(simulation);
            return null;
        }
    }

    private CompletableFuture<Report> keepCompletedTicks(Ledger.Slot slot, long from, Throwable failure) {
        long completed =
                failure instanceof ScriptFailure script ? script.error().tick() - 1 : from;
        if (completed <= from) {
            return failedFuture(failure);
        }
        inDoubt = true;
        workshop.meters().ticked(completed - from);
        return ledger.recordUnhashed(slot, completed).thenCompose(_ -> failedFuture(failure));
    }

    private CompletableFuture<Void> commit(Ledger.Slot slot, Report after) {
        inDoubt = true;
        workshop.meters().poolsChanged(report().pools(), after.pools());
        return ledger.record(slot, after).thenRun(() -> {
            inDoubt = false;
            audience.changed();
        });
    }

    /** Whether the journal may have moved on from the last summary that was checked against it. */
    boolean inDoubt() {
        return inDoubt;
    }

    /** Whether the simulation is still exactly what the journal replays to. */
    boolean sound() {
        return !inDoubt && !resident.broken();
    }

    void close() {
        resident.close();
    }
}
