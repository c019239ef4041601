package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.runner.Command;
import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runner;
import dev.tickpool.text.InputError;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Playback;
import dev.tickpool.world.journal.ReleaseStamp;
import dev.tickpool.world.journal.Unavailable;
import dev.tickpool.world.view.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Takes one empty runner through a journal. Every world comes to life so: created, reset, forked, imported or loaded. */
final class Replay {
    /** Entries go to the runner in parts of about this size, since those that a slice does not reach are sent again. */
    private static final long PART_BYTES = 64 << 10;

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
    record Result(List<Entry> entries, Summary summary) {}

    /** The entries do not lead to the world that they once did. */
    static final class Diverged extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Diverged(String how) {
            super(how, null, false, false);
        }

        /** Says why the world is read-only, and names the release that stored this summary with the journal. */
        String reason(String storedSummary) {
            return "release " + ReleaseStamp.of(storedSummary) + " wrote its journal, which no longer replays to the"
                    + " same world in release " + ReleaseStamp.CURRENT + ": " + getMessage();
        }
    }

    private final ServerResources server;
    private final Kind kind;
    private final List<Entry> reached = new ArrayList<>();
    private boolean open;
    private long followed;

    /** Whether the entries are an import that another release wrote. */
    private boolean otherRelease;

    /** Whether the command of the entry after those reached has been given. */
    private boolean begun;

    Replay(ServerResources server, Kind kind) {
        this.server = server;
        this.kind = kind;
    }

    /** Has the world record this life, if it has yet to be opened. */
    void follow(long actor) {
        followed = actor;
    }

    /** @param checkWanted throws to end the replay between two slices */
    Result whole(Runner runner, Journal journal, Runnable checkWanted) {
        otherRelease =
                kind == Kind.IMPORT && !ReleaseStamp.of(journal.summary()).equals(ReleaseStamp.CURRENT);
        play(runner, journal.entries(), false, _ -> checkWanted.run());
        WorldLimits usual = server.limits().world();
        return new Result(reached, runner.call(new Command.SetBudget(usual.tickCpu(), usual.tickAllocationBytes())));
    }

    /**
     * Goes on to the end of these entries, which must begin with those played so far. The last of those may have been
     * cut off then, and be longer now.
     *
     * @param drawing whether to make frames of the last ticks that it passes
     * @param afterSlice gets those frames, and may throw to end the replay
     */
    void play(Runner runner, List<Entry> entries, boolean drawing, Consumer<List<Frame>> afterSlice) {
        try {
            resume(runner, entries);
            long end = entries.getLast().tick();
            for (boolean goOn = true; goOn && reached.size() < entries.size(); ) {
                var part = new Playback.Part(nextPart(entries), begun, kind.checked, drawing ? end : 0);
                Playback.Progress progress = server.runSlice(runner, new Command.Replay(part, ServerResources.SLICE));
                for (Playback.Mark mark : progress.marks()) {
                    goOn = record(entries.get(reached.size()), mark);
                }
                begun = progress.begun();
                afterSlice.accept(progress.frames());
            }
        } catch (ScriptError error) {
            if (error.outOfBudget() && kind.generous) {
                throw new Unavailable("replaying the world passed its budget, which 'replayTickCpu' and "
                        + "'tickAllocationBytes' set: " + error.getMessage());
            }
            throw error.outOfBudget() ? error : explain(error);
        } catch (Playback.Inapplicable refused) {
            throw explain(Refusal.conflict(refused.reason()));
        }
    }

    private void resume(Runner runner, List<Entry> entries) {
        if (!open) {
            WorldLimits limits =
                    kind.generous ? server.limits().replay() : server.limits().world();
            try {
                runner.call(new Command.Open(Journal.of(entries).start().scenario(), limits));
            } catch (Refusal | InputError refused) {
                // An import that needs a bean or a limit which this server lacks is refused, whichever release wrote
                // it.
                throw kind == Kind.IMPORT ? refused : explain(refused);
            }
            open = true;
            if (followed != 0) {
                runner.call(new Query.Follow(followed));
            }
        } else if (!begun) {
            reached.removeLast();
        }
        begun = true;
    }

    private List<Entry> nextPart(List<Entry> entries) {
        var part = new ArrayList<Entry>();
        for (long bytes = 0; bytes < PART_BYTES && reached.size() + part.size() < entries.size(); ) {
            part.add(entries.get(reached.size() + part.size()));
            bytes += part.getLast().size();
        }
        return part;
    }

    /** Gives false if changed scripts have stopped the world early, so that later commands have no tick to act in. */
    private boolean record(Entry entry, Playback.Mark mark) {
        if (kind.checked && !mark.fits(entry)) {
            String how = mark.tick() == entry.tick()
                    ? "at tick " + entry.tick() + " the hash is " + mark.hash() + ", not " + entry.hash()
                    : "it stops at tick " + mark.tick() + ", before tick " + entry.tick();
            throw new Diverged(how);
        }
        reached.add(new Entry(entry.command(), mark.tick(), mark.hash()));
        return mark.tick() == entry.tick();
    }

    /** A failure counts as a divergence where the entries once worked: on this server, or under another release's rules. */
    private RuntimeException explain(RuntimeException failure) {
        return kind == Kind.LOAD || otherRelease ? new Diverged(String.valueOf(failure.getMessage())) : failure;
    }
}
