package dev.tickpool.world.live;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.journal.Command.Start;
import dev.tickpool.world.journal.Commands;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.MemoryJournals;
import dev.tickpool.world.journal.Unavailable;
import io.micrometer.core.instrument.MeterRegistry;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All of a server's worlds, by id. Ids sort by age. A durable world is loaded when it is first touched. */
public final class Worlds implements AutoCloseable {
    private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(5);

    /** A new world, with its summary as JSON. */
    public record Created(String id, String summary) {}

    /** Summaries as JSON. {@code next} is the id to go on after, or null on the last page. */
    public record Page(List<String> summaries, @Nullable String next) {}

    private final ConcurrentNavigableMap<String, LiveWorld> worlds = new ConcurrentSkipListMap<>();
    private final Journals durable;
    private final Journals memory = new MemoryJournals();
    private final Workshop workshop;
    private final Unloader unloader;
    private final SecureRandom random = new SecureRandom();
    private long lastIdMillis;

    public Worlds(Assembler assembler, Journals durable, ServerLimits limits, MeterRegistry registry) {
        this.durable = durable;
        var meters = new WorldMeters(registry, worlds.values());
        workshop = new Workshop(assembler, new SimulationThreads(limits.threads()), limits, meters);
        durable.worlds().forEach(id -> worlds.put(id, new LiveWorld(id, workshop, durable)));
        unloader = new Unloader(worlds.values(), limits);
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

    public CompletableFuture<Created> create(Scenario scenario) {
        var entries = List.of(new Entry(Commands.write(Start.of(scenario)), 0, null));
        return add(journalsFor(scenario), world -> world.begin(entries, Replay.Kind.NEW, () -> true));
    }

    public CompletableFuture<Created> fork(String id, Fork fork, BooleanSupplier wanted) {
        LiveWorld source = get(id);
        Replay.Kind kind = fork.files().isEmpty() ? Replay.Kind.COPY : Replay.Kind.NEW;
        return source.journal()
                .thenCompose(journal -> workshop.threads().submit(() -> fork.of(journal)))
                .thenCompose(entries -> add(source.journals(), world -> world.begin(entries, kind, wanted)));
    }

    /** Takes in a world that was exported. */
    public CompletableFuture<Created> adopt(Journal journal, BooleanSupplier wanted) {
        var start = (Start) Commands.read(journal.entries().getFirst().command());
        return add(journalsFor(start.scenario()), world -> world.adopt(journal, wanted));
    }

    public CompletableFuture<Void> delete(String id) {
        return get(id).delete().thenRun(() -> worlds.remove(id));
    }

    public CompletableFuture<Page> list(String after, int limit) {
        List<LiveWorld> found =
                worlds.tailMap(after, false).values().stream().limit(limit + 1L).toList();
        String next = found.size() > limit ? found.get(limit - 1).id() : null;
        List<CompletableFuture<Optional<String>>> pending =
                found.stream().limit(limit).map(Worlds::summaryIfStored).toList();
        return CompletableFuture.allOf(pending.toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> {
                    var summaries = new ArrayList<String>();
                    pending.forEach(summary -> summary.join().ifPresent(summaries::add));
                    return new Page(summaries, next);
                });
    }

    /** A world that is still being built, or was just removed, has none. */
    private static CompletableFuture<Optional<String>> summaryIfStored(LiveWorld world) {
        return world.storedSummary()
                .thenApply(Optional::of)
                .exceptionallyCompose(failure -> Failures.unwrap(failure) instanceof Refusal
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : failedFuture(failure));
    }

    /** Ends the streams, and after a grace the steps, so that a graceful shutdown has nothing endless to wait for. */
    public void windDown() {
        worlds.values().forEach(world -> world.audience().dismiss());
        var afterGrace = CompletableFuture.delayedExecutor(SHUTDOWN_GRACE.toMillis(), TimeUnit.MILLISECONDS);
        afterGrace.execute(() -> {
            var _ = evictAll();
        });
    }

    /** Waits until the ticks of any step that is still running are in the journal. */
    @Override
    public void close() {
        unloader.close();
        evictAll()
                .completeOnTimeout(null, SHUTDOWN_GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        workshop.threads().close();
    }

    private CompletableFuture<Void> evictAll() {
        var reason = new Unavailable("the server is shutting down; the ticks that ran are kept");
        return CompletableFuture.allOf(
                worlds.values().stream().map(world -> world.evict(reason)).toArray(CompletableFuture<?>[]::new));
    }

    private Journals journalsFor(Scenario scenario) {
        return scenario.durable() ? durable : memory;
    }

    private CompletableFuture<Created> add(Journals journals, Function<LiveWorld, CompletableFuture<String>> begin) {
        LiveWorld world = reserve(journals);
        return begin.apply(world)
                .whenComplete((_, failure) -> {
                    if (failure != null) {
                        worlds.remove(world.id());
                    }
                })
                .thenApply(summary -> new Created(world.id(), summary));
    }

    private synchronized LiveWorld reserve(Journals journals) {
        int limit = workshop.limits().worlds();
        if (worlds.size() >= limit) {
            throw Refusal.limit("worlds", limit, "the server has no room for another world; delete one");
        }
        lastIdMillis = Math.max(lastIdMillis + 1, System.currentTimeMillis());
        var world = new LiveWorld("%012x%08x".formatted(lastIdMillis, random.nextInt()), workshop, journals);
        worlds.put(world.id(), world);
        return world;
    }
}
