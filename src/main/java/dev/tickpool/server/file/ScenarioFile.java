package dev.tickpool.server.file;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.runner.Runaway;
import dev.tickpool.scenario.SavePoller;
import dev.tickpool.server.StepRequest;
import dev.tickpool.server.Worlds;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The file that a server was started on, if any, and its world. */
public final class ScenarioFile implements AutoCloseable {
    /**
     * How the last version of the file fared.
     *
     * @param revision counts the attempts to replay it
     * @param replaying a later version is being replayed
     * @param world the last good world; null until there has been one
     * @param error null if that world is of the last version
     * @param errorFile the file that the error is in, by the name that it gives
     * @param errorSource that file's text
     */
    public record State(
            Opening opening,
            long revision,
            boolean replaying,
            @Nullable String world,
            @Nullable Throwable error,
            @Nullable String errorFile,
            @Nullable String errorSource) {

        private State whileReplaying() {
            return new State(opening, revision, true, world, error, errorFile, errorSource);
        }
    }

    private final Worlds worlds;
    private final DocumentLimits limits;

    private volatile @Nullable State state;
    private volatile @Nullable Thread watcher;
    private @Nullable FileVersion version;

    public ScenarioFile(Worlds worlds, DocumentLimits limits) {
        this.worlds = worlds;
        this.limits = limits;
    }

    /** Null if the server has no file. */
    public @Nullable State state() {
        return state;
    }

    /** Makes the file's world. A fault in the file is in the state, and is not thrown. */
    public synchronized State open(Opening opening) {
        return apply(new State(opening, 0, false, null, null, null, null), FileVersion.read(opening, limits), null);
    }

    /** From now on replays each save to the furthest tick that was played, and tells how it went. */
    public synchronized void watch(Consumer<State> listener) {
        if (state == null || version == null) {
            throw noFile();
        }
        Opening opening = state.opening();
        var saves = new SavePoller<>(() -> FileVersion.read(opening, limits), FileVersion::fingerprint, version);
        watcher = Thread.ofPlatform().daemon().name("saves").start(() -> {
            try {
                while (true) {
                    listener.accept(replay(saves.next(), null));
                }
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
    }

    /** Replays the last version again, and waits. A null tick, or one that the world has not reached, is its own. */
    public synchronized State replay(@Nullable Long tick) {
        return replay(version, tick);
    }

    private synchronized State replay(@Nullable FileVersion next, @Nullable Long tick) {
        if (state == null || next == null) {
            throw noFile();
        }
        return apply(state, next, tick);
    }

    private State apply(State before, FileVersion next, @Nullable Long tick) {
        state = before.whileReplaying();
        String world = before.world();
        Throwable error = null;
        switch (next) {
            case FileVersion.Faulty faulty -> error = faulty.error();
            case FileVersion.Checked checked -> {
                try {
                    if (world != null && worlds.has(world)) {
                        worlds.get(world).revise(checked.scenario(), tick);
                    } else {
                        // It is the file's world even if it fails on the way to the moment: that is worth a look too.
                        world = worlds.create(checked.scenario()).id();
                        playTo(before.opening().moment(), world);
                    }
                } catch (RuntimeException failure) {
                    error = failure instanceof Runaway runaway ? runaway.error() : failure;
                }
            }
        }
        String text = error == null ? null : next.textAround(error);
        var after = new State(
                before.opening(),
                before.revision() + 1,
                false,
                world,
                error,
                error == null ? null : fileOf(error, before.opening().file()),
                text);
        version = next;
        state = after;
        return after;
    }

    private static String fileOf(Throwable error, Path scenario) {
        String named = switch (error) {
            case ScriptError script -> script.place().script();
            case InputError input -> input.file();
            default -> null;
        };
        return named == null ? scenario.toString() : named;
    }

    private void playTo(Opening.@Nullable Moment moment, String world) {
        if (moment != null && moment.tick() > 0) {
            worlds.get(world).step(new StepRequest(moment.tick(), true, null), () -> true);
        }
    }

    private static Refusal noFile() {
        return Refusal.conflict("this server has no scenario file; start it as `tickpool serve FILE`");
    }

    @Override
    public void close() {
        Thread running = watcher;
        if (running != null) {
            running.interrupt();
        }
    }
}
