package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.runner.Runners;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.JournalCommand.Start;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.MemoryJournals;
import dev.tickpool.world.journal.Unavailable;
import io.micrometer.core.instrument.MeterRegistry;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** All of a server's worlds, by id. Ids sort by age. A durable world is loaded when it is first touched. */
public final class Worlds implements AutoCloseable {
    private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(5);

    /** A new world, with its summary as JSON. */
    public record Created(String id, String summary) {}

    private final ConcurrentNavigableMap<String, LiveWorld> worlds = new ConcurrentSkipListMap<>();
    private final Journals durable;
    private final Journals memory = new MemoryJournals();
    private final ServerResources server;
    private final SecureRandom random = new SecureRandom();
    private long lastIdMillis;

    public Worlds(Runners runners, Journals durable, ServerLimits limits, MeterRegistry registry) {
        this.durable = durable;
        var meters = new WorldMeters(registry, worlds.values());
        server = new ServerResources(runners, limits, meters, new FrameCache(), new Semaphore(limits.threads(), true));
        durable.worlds().forEach(id -> worlds.put(id, new LiveWorld(new WorldStore(id, durable), server)));
    }

    static Refusal noSuch(String id) {
        return Refusal.notFound("there is no world '" + id + "'");
    }

    public boolean has(String id) {
        return worlds.containsKey(id);
    }

    public LiveWorld get(String id) {
        LiveWorld world = worlds.get(id);
        if (world == null) {
            throw noSuch(id);
        }
        return world;
    }

    public Created create(Scenario scenario) {
        return add(journalsFor(scenario), Journal.of(List.of(Start.of(scenario).entry())), Replay.Kind.NEW, () -> true);
    }

    public Created fork(String id, Fork fork, BooleanSupplier wanted) {
        LiveWorld source = get(id);
        Replay.Kind kind = fork.files().isEmpty() ? Replay.Kind.COPY : Replay.Kind.NEW;
        return add(source.store().journals(), Journal.of(source.entriesFor(fork)), kind, wanted);
    }

    /** Takes in a world that was exported. */
    public Created adopt(Journal journal, BooleanSupplier wanted) {
        return add(journalsFor(journal.start().scenario()), journal, Replay.Kind.IMPORT, wanted);
    }

    public void delete(String id) {
        get(id).delete();
        worlds.remove(id);
    }

    /** The stored summaries of the worlds after that id, each with the members of its {@link WorldLabel}. */
    public List<ObjectNode> list(String after, int limit) {
        return worlds.tailMap(after, false).values().stream()
                .flatMap(Worlds::listing)
                .limit(limit)
                .toList();
    }

    private static Stream<ObjectNode> listing(LiveWorld world) {
        try {
            return Stream.of(world.listing());
        } catch (Refusal beingBuiltOrJustDeleted) {
            return Stream.empty();
        }
    }

    /** Ends the streams, and after a grace the steps, so that a graceful shutdown has nothing endless to wait for. */
    public void windDown() {
        worlds.values().forEach(world -> world.views().endStreams());
        CompletableFuture.delayedExecutor(SHUTDOWN_GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .execute(this::close);
    }

    /** Waits until the ticks of any step that is still running are in the journal. */
    @Override
    public void close() {
        var reason = new Unavailable("the server is shutting down; the ticks that ran are kept");
        CompletableFuture.allOf(worlds.values().stream()
                        .map(world -> world.stop(reason))
                        .toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, SHUTDOWN_GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private Journals journalsFor(Scenario scenario) {
        return scenario.durable() ? durable : memory;
    }

    private Created add(Journals journals, Journal journal, Replay.Kind kind, BooleanSupplier wanted) {
        LiveWorld world = reserve(journals);
        try {
            return new Created(world.id(), world.begin(journal, kind, wanted));
        } catch (RuntimeException | Error failure) {
            worlds.remove(world.id());
            var _ = world.stop(noSuch(world.id()));
            throw failure;
        }
    }

    private synchronized LiveWorld reserve(Journals journals) {
        int limit = server.limits().worlds();
        if (worlds.size() >= limit) {
            throw Refusal.limit("worlds", limit, "the server has no room for another world; delete one");
        }
        lastIdMillis = Math.max(lastIdMillis + 1, System.currentTimeMillis());
        var world =
                new LiveWorld(new WorldStore("%012x%08x".formatted(lastIdMillis, random.nextInt()), journals), server);
        worlds.put(world.id(), world);
        return world;
    }
}
