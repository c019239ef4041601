package dev.tickpool.server;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.runner.Command;
import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runaway;
import dev.tickpool.runner.Runner;
import dev.tickpool.scenario.ParamOverrides;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.server.WorldState.Stored;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.journal.ForkOrigin;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.JournalCommand.Start;
import dev.tickpool.world.journal.JournalCommand.Step;
import dev.tickpool.world.journal.StepWatch;
import dev.tickpool.world.journal.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * One world as its clients see it. Any thread may call it, and waits while the world's own thread does the work.
 * Summaries are JSON. Where a method takes {@code wanted}, that says whether the client is still waiting.
 */
public final class LiveWorld {
    /** What an edit gave, and the world just after it. */
    public record Edited<R>(R result, String summary, List<PoolReport> pools) {}

    private final WorldStore store;
    private final ServerResources server;
    private final RunningCopy copy;
    private final Mailbox mailbox;
    private final Semaphore queuePlaces;
    private final ChangeCounter changes = new ChangeCounter();
    private final WorldViews views;

    /** The whole journal, if a saved file stopped the world before its end. The next {@link #revise} then replays all of it. */
    private @Nullable List<Entry> cutShort;

    LiveWorld(WorldStore store, ServerResources server) {
        this.store = store;
        this.server = server;
        copy = new RunningCopy(store, server, changes);
        mailbox = new Mailbox("world-" + store.id(), server.limits().idleTime(), this::leaveMemory);
        queuePlaces = new Semaphore(Math.clamp(server.limits().queuedCommands() + 1L, 1, Integer.MAX_VALUE));
        views = new WorldViews(store, copy, mailbox, changes, server);
    }

    public String id() {
        return store.id();
    }

    public WorldViews views() {
        return views;
    }

    public String step(StepRequest request, BooleanSupplier wanted) {
        return inTurn(() -> {
            JournalWriter before = copy.load();
            long from = before.tick();
            if (!wanted.getAsBoolean()
                    || (request.isDoneAt(from) && request.watch().isEmpty())) {
                return before.summary();
            }
            if (request.isDoneAt(from)) {
                return withReport(before.summary(), copy.run(runner -> runner.call(new Query.Watch(request.watch()))));
            }
            long toTick = request.checkedEnd(from, before.stopped(), server.limits());
            JournalWriter.Slot slot = before.reserve(new Step(request.input()));
            long started = System.nanoTime();
            Command.Advanced ended;
            try {
                ended = copy.run(runner -> runTicks(runner, request, toTick, wanted));
            } catch (ScriptError error) {
                keepCompletedTicks(before, slot, error.tick() - 1);
                throw error;
            }
            Summary after = Objects.requireNonNull(ended.summary());
            // An `until` that holds from the start has changed nothing.
            String answer = after.tick() == from && request.input() == null ? before.summary() : commit(slot, after);
            server.meters().stepped(after.tick() - from, System.nanoTime() - started);
            if (ended.report() == null) {
                copy.checkInterruption();
                return answer;
            }
            return withReport(answer, ended.report());
        });
    }

    /** It always gives a summary, but no report if the step was cut short. */
    private Command.Advanced runTicks(Runner runner, StepRequest request, long toTick, BooleanSupplier wanted) {
        var slice = new Command.Advance(toTick, request.watch(), ServerResources.SLICE);
        Command.Advanced progress = server.runSlice(runner, new Command.Step(request.input(), slice));
        while (progress.summary() == null && !copy.interrupted() && wanted.getAsBoolean()) {
            changes.announce();
            mailbox.answerMidStep(runner);
            progress = server.runSlice(runner, slice);
        }
        return progress.summary() != null
                ? progress
                : new Command.Advanced(progress.tick(), runner.call(new Query.Summarise()), null);
    }

    /** Joins two JSON objects as text, since a summary can be large and is text already. */
    private static String withReport(String summary, StepWatch.Report report) {
        if (report.reached() == null && report.observed() == null) {
            return summary;
        }
        return summary.substring(0, summary.length() - 1) + ","
                + Json.text(report).substring(1);
    }

    private void keepCompletedTicks(JournalWriter before, JournalWriter.Slot slot, long completed) {
        if (completed > before.tick()) {
            server.meters().ticked(completed - before.tick());
            cutShort = null;
            copy.commitUnhashed(before, slot, completed);
            // The replay brings the stored summary up to those ticks.
            var _ = mailbox.post(copy::load);
        }
    }

    private String commit(JournalWriter.Slot slot, Summary after) {
        cutShort = null;
        return copy.commit(slot, after);
    }

    public <R> Edited<R> edit(Edit<R> edit) {
        return inTurn(() -> {
            JournalWriter.Slot slot = copy.load().reserve(edit);
            Command.Applied<R> applied = copy.run(runner -> runner.call(new Command.Apply<>(edit)));
            return new Edited<>(
                    applied.result(),
                    commit(slot, applied.summary()),
                    applied.summary().pools());
        });
    }

    public <R> R read(Query<R> query) {
        return inTurn(() -> copy.run(runner -> runner.call(query)));
    }

    public String summary() {
        return inTurn(copy::summary);
    }

    /** The stored summary with the world's label. It loads nothing, and waits for no step or rollback. */
    ObjectNode listing() {
        ObjectNode label = Json.MAPPER.valueToTree(store.label());
        return store.summary(copy.state()).setAll(label);
    }

    /** Null unless the world is a fork that has not been reset since. */
    public @Nullable ForkOrigin forkedFrom() {
        return store.label().forkedFrom();
    }

    public Journal journal() {
        return inTurn(store::read);
    }

    /** The entries that the fork replays, of which the first names this world as their origin. */
    List<Entry> entriesFor(Fork fork) {
        var entries = new ArrayList<>(fork.of(inTurn(() -> store.upTo(fork.tick()))));
        Journal copied = Journal.of(entries);
        entries.set(
                0,
                copied.start().withOrigin(new ForkOrigin(id(), copied.tick())).entry());
        return entries;
    }

    /** A null seed, and a param that is not given, are as the scenario has them. */
    public String reset(@Nullable Long seed, Node params) {
        return inTurn(() -> {
            Map<String, @Nullable Object> bundle = store.start().bundle();
            return startAnew(new Start(bundle, seed, ParamOverrides.read(params, bundle), null));
        });
    }

    /** A reset that keeps the seed and params of the last one. */
    public String restart() {
        return inTurn(() -> startAnew(store.start().withOrigin(null)));
    }

    private String startAnew(Start start) {
        String answer = copy.replaceJournal(Journal.of(List.of(start.entry())), Replay.Kind.NEW, () -> true);
        cutShort = null;
        return answer;
    }

    /** Replays the world's commands on another scenario, up to that tick or else to the furthest that was played. */
    public String revise(Scenario scenario, @Nullable Long tick) {
        return inTurn(() -> {
            Journal played = cutShort == null ? store.upTo(tick) : Journal.of(cutShort);
            var entries =
                    new ArrayList<>(new Fork(tick == null ? null : Math.min(tick, played.tick()), Map.of()).of(played));
            Start was = played.start();
            entries.set(0, new Start(scenario.bundle(), was.seed(), was.params(), was.forkedFrom()).entry());
            String answer = copy.replaceJournal(Journal.of(entries), Replay.Kind.NEW, () -> true);
            cutShort = copy.writer().tick() < entries.getLast().tick() ? entries : null;
            return answer;
        });
    }

    /** Gives a new world its first journal. */
    String begin(Journal journal, Replay.Kind kind, BooleanSupplier wanted) {
        return inTurn(() -> copy.replaceJournal(journal, kind, wanted));
    }

    private <T> T inTurn(Supplier<T> work) {
        if (!queuePlaces.tryAcquire()) {
            throw new Busy(
                    "queuedCommands", server.limits().queuedCommands(), "too many requests are waiting for this world");
        }
        try {
            return Mailbox.await(mailbox.post(() -> {
                copy.checkInterruption();
                return work.get();
            }));
        } catch (ScriptError | Runaway failure) {
            server.meters().scriptFailed();
            throw failure;
        } finally {
            queuePlaces.release();
        }
    }

    private void leaveMemory() {
        copy.unload(copy.state().unloaded());
        views.leaveMemory();
    }

    void delete() {
        copy.interrupt(Worlds.noSuch(id()));
        try {
            Mailbox.await(mailbox.post(() -> {
                copy.unload(new Stored(false));
                store.delete();
                mailbox.stopLingering();
                return true;
            }));
        } catch (Unavailable notDeleted) {
            copy.interrupt(null);
            throw notDeleted;
        }
        changes.end();
    }

    /** Ends the world's work for good. The future completes once the ticks that ran are in the journal. */
    CompletableFuture<?> stop(RuntimeException reason) {
        copy.interrupt(reason);
        changes.end();
        return mailbox.post(() -> {
            mailbox.stopLingering();
            return true;
        });
    }

    WorldState state() {
        return copy.state();
    }

    WorldStore store() {
        return store;
    }
}
