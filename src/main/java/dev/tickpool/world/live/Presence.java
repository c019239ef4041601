package dev.tickpool.world.live;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.scenario.document.Json;
import dev.tickpool.scenario.document.Node;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Moves one world between its journal and memory. Only the world's current turn may call what changes it. */
final class Presence {
    private final String world;
    private final Workshop workshop;
    private final Journals journals;
    private final Audience audience;
    private final Footprint footprint = new Footprint();
    private volatile @Nullable Loaded loaded;
    private volatile @Nullable String readOnly;

    /** Whether this process knows that the stored summary is what the journal replays to. */
    private boolean checked;

    Presence(String world, Workshop workshop, Journals journals, Audience audience) {
        this.world = world;
        this.workshop = workshop;
        this.journals = journals;
        this.audience = audience;
    }

    /** Replays the journal if the world is not in memory. {@code checkWanted} throws to give up on that. */
    CompletableFuture<Loaded> load(Runnable checkWanted) {
        if (loaded != null) {
            return completedFuture(loaded);
        }
        if (readOnly != null) {
            return failedFuture(refusal());
        }
        return journal()
                .thenCompose(journal -> replay(journal.entries(), Replay.Kind.LOAD, checkWanted)
                        .thenCompose(result -> {
                            Ledger ledger = ledger(result);
                            boolean settled = journal.entries().getLast().hash() != null;
                            return adopt(result, ledger, settled ? completedFuture(null) : ledger.settle());
                        }))
                .exceptionallyCompose(failure -> failedFuture(diverged(failure) ? refusal() : failure));
    }

    /** Gives the world a new journal. If its entries fail, the world stays as it was. */
    CompletableFuture<String> begin(List<Entry> entries, Replay.Kind kind, Runnable checkWanted) {
        Ledger.checkRoom(
                workshop.limits(),
                entries.size(),
                entries.stream().mapToLong(Entry::size).sum());
        return replay(entries, kind, checkWanted).thenCompose(result -> {
            unload();
            readOnly = null;
            checked = false;
            audience.restarted();
            var journal = new Journal(result.entries(), result.report().stored());
            return adopt(result, ledger(result), journals.replace(world, journal))
                    .thenApply(_ -> result.report().answer());
        });
    }

    /** A journal that other rules wrote is kept as it is, read-only. */
    CompletableFuture<String> adoptForeign(Journal journal, Runnable checkWanted) {
        return begin(journal.entries(), Replay.Kind.IMPORT, checkWanted).exceptionallyCompose(failure -> {
            if (!diverged(failure)) {
                return failedFuture(failure);
            }
            var kept = new Journal(journal.entries(), with(journal.summary(), "id", world));
            return journals.replace(world, kept).thenCompose(_ -> storedSummary());
        });
    }

    /** The summary now. A world that this process has not yet checked is loaded for it. */
    CompletableFuture<String> summary(Runnable checkWanted) {
        if (loaded == null && checked) {
            return storedSummary();
        }
        return load(checkWanted)
                .thenApply(present -> present.report().stored())
                .exceptionallyCompose(failure -> readOnly == null ? failedFuture(failure) : storedSummary());
    }

    /** Any thread may ask for this at any time. */
    CompletableFuture<String> storedSummary() {
        String reason = readOnly;
        return journals.summary(world)
                .thenApply(stored -> stored.orElseThrow(() -> Worlds.noSuch(world)))
                .thenApply(stored -> reason == null ? stored : with(stored, "readOnly", reason));
    }

    CompletableFuture<Journal> journal() {
        return journals.read(world).thenApply(stored -> stored.orElseThrow(() -> Worlds.noSuch(world)));
    }

    CompletableFuture<Void> delete() {
        unload();
        checked = false;
        return journals.delete(world);
    }

    /** The rollback. Gives true if the journal may now end in something that no replay has seen. */
    boolean dropIfUnsound() {
        Loaded present = loaded;
        if (present == null || present.sound()) {
            return false;
        }
        checked = !present.inDoubt();
        unload();
        return !checked;
    }

    void unload() {
        Loaded present = loaded;
        loaded = null;
        footprint.clear();
        if (present != null) {
            present.close();
        }
    }

    @Nullable
    Loaded loaded() {
        return loaded;
    }

    long allocatedBytes() {
        return footprint.bytes();
    }

    private CompletableFuture<Replay.Result> replay(List<Entry> entries, Replay.Kind kind, Runnable checkWanted) {
        return new Replay(world, workshop, footprint, entries, kind, checkWanted).run();
    }

    private Ledger ledger(Replay.Result result) {
        return new Ledger(world, journals, workshop.limits(), result.entries(), result.report());
    }

    private CompletableFuture<Loaded> adopt(Replay.Result result, Ledger ledger, CompletableFuture<Void> stored) {
        var present = new Loaded(world, workshop, result.resident(), ledger, audience);
        return stored.whenComplete((_, failure) -> {
                    if (failure == null) {
                        loaded = present;
                        checked = true;
                    } else {
                        present.close();
                    }
                })
                .thenApply(_ -> present);
    }

    private boolean diverged(Throwable failure) {
        if (Failures.unwrap(failure) instanceof Replay.Diverged diverged) {
            readOnly = diverged.getMessage();
        }
        return readOnly != null;
    }

    private Refusal refusal() {
        return Refusal.conflict("the world is read-only, because " + readOnly + "; fork it to go on");
    }

    private static String with(String summary, String key, String value) {
        var data = new LinkedHashMap<>(Node.of(Json.parse(summary)).object());
        data.put(key, value);
        return Json.text(data);
    }
}
