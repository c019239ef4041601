package dev.tickpool.tool.size;

import static java.util.Objects.requireNonNull;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.tool.trace.SpawnSites;
import dev.tickpool.world.RunOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The runs that sizing makes of one seed. */
record SizingRuns(Run run, WorldOpener opener) {
    /**
     * The end of a run in which only the pools' sizes were changed.
     *
     * @param hash null if it failed
     * @param pools as they stood at the end, or at the failure
     * @param recycledAges by pool, the seconds that its recycled actors had lived in all
     */
    record Ending(
            @Nullable String hash, @Nullable String error, List<PoolReport> pools, Map<String, Double> recycledAges) {
        long count(String pool, ToLongFunction<PoolReport> counter) {
            return pools.stream()
                    .filter(report -> report.name().equals(pool))
                    .mapToLong(counter)
                    .sum();
        }
    }

    /** The run with unlimited pools. */
    record Lifted(Ending ending, Map<String, Measurement.Unlimited> pools, boolean ranShort) {}

    Measurement measure() {
        Lifted lifted = lifted(false);
        Ending configured = lifted.ranShort() ? play(options -> options) : lifted.ending();
        var service = new TreeMap<String, Measurement.Service>();
        for (PoolReport pool : configured.pools()) {
            service.put(pool.name(), new Measurement.Service(pool.refused(), pool.recycled(), pool.peakActive()));
        }
        return new Measurement(run.seed(), lifted.ending().hash(), null, lifted.pools(), service, configured.error());
    }

    /** With one pool held to this size, and the others unlimited. */
    Ending capped(String name, int size, PoolSpec.WhenEmpty whenEmpty) {
        return play(options ->
                options.resized(pool -> pool.name().equals(name) ? pool.sized(size, size, whenEmpty) : pool.lifted()));
    }

    /** With unlimited pools, and a new script object for each life of this type. */
    Ending withoutReuse(String type) {
        return play(options -> options.resized(PoolSpec::lifted).withFreshScripts(type::equals));
    }

    /** It throws the play's failure, if there is one. */
    Lifted lifted(boolean withSites) {
        var declared = new HashMap<String, PoolSpec>();
        UnaryOperator<PoolSpec> lift = pool -> {
            declared.merge(pool.name(), pool, (was, now) -> now.size() >= was.size() ? now : was);
            return pool.lifted();
        };
        try (Play play = opener.open(run, options -> options.resized(lift))) {
            var demand = play.watch(
                    (world, scripts) -> new DemandWatch(world, withSites ? new SpawnSites(world, scripts) : null));
            var ending = new Ending(play.toEnd().world().hash(), null, play.pools(), Map.of());
            var pools = new TreeMap<String, Measurement.Unlimited>();
            for (PoolReport pool : ending.pools()) {
                String name = pool.name();
                pools.put(
                        name,
                        new Measurement.Unlimited(
                                declared.getOrDefault(name, pool.spec()), isOwned(name), demand.close(name)));
            }
            return new Lifted(ending, pools, demand.ranShort());
        }
    }

    private boolean isOwned(String pool) {
        return run.spec().types().stream()
                .anyMatch(type -> type.pools().stream().anyMatch(own -> pool.equals(type.name() + "." + own.name())));
    }

    private Ending play(UnaryOperator<RunOptions> changes) {
        try (Play play = opener.open(run, changes)) {
            var ages = play.watch((world, _) -> new RecycledAges(world, new HashMap<>()))
                    .byPool();
            RuntimeException failure = play.toEnd().failure();
            return failure == null
                    ? new Ending(play.world().hash(), null, play.pools(), ages)
                    : new Ending(null, failure.getMessage(), play.pools(), ages);
        }
    }

    private record RecycledAges(World world, Map<String, Double> byPool) implements Observer {
        @Override
        public void returned(Actor actor, ReturnCause cause) {
            if (cause == ReturnCause.RECYCLED) {
                double age = world.clock().secondsIn(world.clock().tick() - actor.spawnTick());
                byPool.merge(requireNonNull(world.pools().of(actor).name()), age, Double::sum);
            }
        }
    }
}
