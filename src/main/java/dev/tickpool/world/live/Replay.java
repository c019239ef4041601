package dev.tickpool.world.live;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.document.InputError;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.journal.Command;
import dev.tickpool.world.journal.Commands;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Stage;
import dev.tickpool.world.journal.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Builds a simulation from entries. Every world comes to life this way: created, reset, forked, imported or loaded. */
final class Replay {
    /** What the entries are to this server. */
    enum Kind {
        /** They have never run like this, so the usual limits hold and their hashes are taken afresh. */
        NEW(false, false),
        /** They have run here, but perhaps under other rules, so their hashes are taken afresh. */
        COPY(true, false),
        /** They come from elsewhere, so the usual limits hold, and they must reach their hashes. */
        IMPORT(false, true),
        /** They are the world's own, and must reach their hashes. */
        LOAD(true, true);

        private final boolean generous;
        private final boolean checked;

        Kind(boolean generous, boolean checked) {
            this.generous = generous;
            this.checked = checked;
        }
    }

    /** @param entries as they ran, each with its hash */
    record Result(Resident resident, List<Entry> entries, Report report) {}

    /** The entries do not lead to the world that they once did. */
    static final class Diverged extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Diverged(String reason) {
            super("its journal no longer replays to the same world: " + reason, null, false, false);
        }
    }

    private final String world;
    private final Workshop workshop;
    private final Footprint footprint;
    private final List<Entry> entries;
    private final Kind kind;
    private final Runnable checkWanted;
    private final List<Entry> replayed = new ArrayList<>();
    private boolean midStep;

    /** @param checkWanted throws to end the replay between two slices */
    Replay(String world, Workshop workshop, Footprint footprint, List<Entry> entries, Kind kind, Runnable checkWanted) {
        this.world = world;
        this.workshop = workshop;
        this.footprint = footprint;
        this.entries = entries;
        this.kind = kind;
        this.checkWanted = checkWanted;
    }

    CompletableFuture<Result> run() {
        return workshop.threads()
                .submit(() -> footprint.measure(this::assemble))
                .thenCompose(stage -> {
                    var resident = new Resident(workshop.threads(), stage, footprint);
                    return resident.runInSlices(
                                    (_, timeLeft) -> advance(stage, timeLeft) ? finish(resident, stage) : null)
                            .whenComplete((_, failure) -> {
                                if (failure != null) {
                                    resident.close();
                                }
                            });
                })
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(explain(Failures.unwrap(failure))));
    }

    private Stage assemble() {
        Scenario scenario = ((Command.Start) Commands.read(entries.getFirst().command())).scenario();
        WorldLimits limits =
                kind.generous ? workshop.limits().replay() : workshop.limits().world();
        return new Stage(scenario, workshop.assembler().assemble(scenario.world(), RunOptions.within(limits)));
    }

    /** Gives true at the end. */
    private boolean advance(Stage stage, BooleanSupplier timeLeft) {
        checkWanted.run();
        Simulation simulation = stage.simulation();
        while (replayed.size() < entries.size()) {
            if (!timeLeft.getAsBoolean()) {
                return false;
            }
            Entry entry = entries.get(replayed.size());
            if (!midStep && !replayed.isEmpty()) {
                begin(Commands.read(entry.command()), stage);
            }
            simulation.step(entry.tick() - simulation.tick(), timeLeft);
            midStep = simulation.tick() < entry.tick();
            if (midStep && simulation.stopped() == null) {
                return false;
            }
            record(entry, simulation);
            if (midStep) {
                // Changed scripts have stopped the world early, so the later commands have no tick to act in.
                return true;
            }
        }
        return true;
    }

    private static void begin(Command command, Stage stage) {
        switch (command) {
            case Edit<?> edit -> edit.apply(stage);
            case Command.Step step -> step.setInput(stage);
            case Command.Start _ -> throw new InputError("only the first command starts a world");
        }
    }

    private void record(Entry entry, Simulation simulation) {
        var reached = new Entry(entry.command(), simulation.tick(), simulation.hash());
        if (kind.checked && reached.tick() != entry.tick()) {
            throw new Diverged("it stops at tick " + reached.tick() + ", before tick " + entry.tick());
        }
        if (kind.checked && entry.hash() != null && !reached.equals(entry)) {
            throw new Diverged("at tick " + entry.tick() + " the hash is " + reached.hash() + ", not " + entry.hash());
        }
        replayed.add(reached.equals(entry) ? entry : reached);
    }

    private Result finish(Resident resident, Stage stage) {
        WorldLimits usual = workshop.limits().world();
        stage.simulation().setBudget(usual.tickCpu(), usual.tickAllocationBytes());
        return new Result(resident, replayed, Report.of(world, resident.summary()));
    }

    private Throwable explain(Throwable failure) {
        ScriptError script = scriptErrorIn(failure);
        if (script != null && script.outOfBudget() && kind.generous) {
            return new Unavailable("replaying the world passed its budget, which 'replayTickCpu' and "
                    + "'tickAllocationBytes' set: " + script.getMessage());
        }
        boolean refused = failure instanceof Refusal || failure instanceof InputError;
        if (kind == Kind.LOAD && (refused || script != null)) {
            return new Diverged(String.valueOf(failure.getMessage()));
        }
        if (refused && !replayed.isEmpty()) {
            return Refusal.conflict("a command given at tick "
                    + replayed.getLast().tick() + " no longer applies: " + failure.getMessage());
        }
        return failure;
    }

    private static @Nullable ScriptError scriptErrorIn(Throwable failure) {
        return switch (failure) {
            case ScriptError error -> error;
            case ScriptFailure withLog -> withLog.error();
            default -> null;
        };
    }
}
