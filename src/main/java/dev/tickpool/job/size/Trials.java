package dev.tickpool.job.size;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.job.Outcome;
import dev.tickpool.job.Outcome.Done;
import dev.tickpool.job.Outcome.Failed;
import dev.tickpool.job.PoolUse;
import dev.tickpool.job.size.Measurement.Demand;
import dev.tickpool.job.size.Measurement.Service;
import dev.tickpool.world.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** The runs that sizing makes of one seed. */
record Trials(WorldSpec spec, long ticks, Bench bench) {
    private static final int OLDEST_SHOWN = 5;
    private static final int OLDEST_SEARCHED = 2_000;

    /** The end of a run in which only the pools' sizes were changed. */
    record Ending(String hash, List<PoolReport> pools) {
        long sum(String pool, ToLongFunction<PoolReport> counter) {
            return pools.stream()
                    .filter(report -> report.name().equals(pool))
                    .mapToLong(counter)
                    .sum();
        }
    }

    private record Unlimited(Ending ending, Map<String, Demand> demand) {}

    Measurement measure() {
        return switch (bench.attempt(this::unlimited)) {
            case Failed(String error) -> new Measurement(spec.seed(), null, error, Map.of(), Map.of(), null);
            case Done(Unlimited(Ending unlimited, var demand)) ->
                switch (configured(unlimited, demand)) {
                    case Failed(String error) ->
                        new Measurement(spec.seed(), unlimited.hash(), null, demand, Map.of(), error);
                    case Done(Ending ending) ->
                        new Measurement(spec.seed(), unlimited.hash(), null, demand, service(ending), null);
                };
        };
    }

    /** With one pool refusing at this size, and the others unlimited. */
    Outcome<Ending> capped(String pool, int size, long lastTick) {
        return play(
                declared -> declared.name().equals(pool) ? declared.sized(size, size, WhenEmpty.FAIL) : lift(declared),
                type -> false,
                lastTick);
    }

    /** With unlimited pools, and a new script object for each life of this type. */
    Outcome<Ending> withoutReuse(String type) {
        return play(Trials::lift, type::equals, ticks);
    }

    /** Only the limit goes: the declared size stays prewarmed, as the scripts may count on it. */
    private static PoolSpec lift(PoolSpec pool) {
        return pool.fixed() ? pool : pool.sized(pool.size(), PoolSpec.UNLIMITED, WhenEmpty.GROW);
    }

    private Unlimited unlimited() {
        var declared = new HashMap<String, PoolSpec>();
        UnaryOperator<PoolSpec> noteAndLift = pool -> {
            declared.merge(pool.name(), pool, (was, now) -> now.size() >= was.size() ? now : was);
            return lift(pool);
        };
        try (var world = bench.open(spec, noteAndLift, type -> false)) {
            var recorder = new PoolUse.Recorder();
            recorder.play(world, ticks, bench);
            var demand = new TreeMap<String, Demand>();
            for (var pool : world.pools()) {
                var use = recorder.of(pool.name());
                demand.put(pool.name(), demand(world, pool, declared.getOrDefault(pool.name(), pool.spec()), use));
            }
            return new Unlimited(new Ending(world.hash(), world.pools()), demand);
        }
    }

    private Demand demand(Simulation world, PoolReport pool, PoolSpec declared, PoolUse use) {
        boolean perOwner = spec.types().stream()
                .anyMatch(type ->
                        type.pools().stream().anyMatch(own -> pool.name().equals(type.name() + "." + own.name())));
        // An owner pool's use is a sum, which also climbs when there are merely more owners.
        boolean oneOwnerHasSettled = perOwner && pool.peakTick() <= world.tick() / 2;
        var trend = oneOwnerHasSettled ? Trend.STEADY : Trend.of(use, () -> hasOldSurvivor(world, pool.name()));
        List<ActorReport> oldest = trend == Trend.STEADY ? List.of() : world.actors(null, pool.name(), 0, OLDEST_SHOWN);
        return new Demand(
                declared,
                perOwner,
                pool.peakActive(),
                pool.peakTick(),
                use,
                trend,
                oldest.stream().map(actor -> old(actor, world.tick())).toList());
    }

    private static boolean hasOldSurvivor(Simulation world, String pool) {
        var old = world.actors(null, pool, 0, OLDEST_SEARCHED).stream()
                .filter(actor -> actor.spawnTick() <= world.tick() / 2)
                .toList();
        return old.size() == OLDEST_SEARCHED || old.stream().anyMatch(actor -> actor.spawnTick() >= world.tick() / 4);
    }

    private SizeFinding.OldActor old(ActorReport actor, long now) {
        double age = (double) (now - actor.spawnTick()) / spec.tickRate();
        return new SizeFinding.OldActor(
                actor.id(), actor.name(), actor.spawnTick(), age, actor.x(), actor.y(), actor.z());
    }

    /** Where no pool outgrew its declared size, lifting changed nothing, and the same run serves. */
    private Outcome<Ending> configured(Ending unlimited, Map<String, Demand> demand) {
        boolean allFit = demand.values().stream().allMatch(Trials::fits);
        return allFit ? new Done<>(unlimited) : play(UnaryOperator.identity(), type -> false, ticks);
    }

    private static boolean fits(Demand demand) {
        var pool = demand.declared();
        return pool.fixed() || demand.peak() <= (pool.whenEmpty() == WhenEmpty.GROW ? pool.maxSize() : pool.size());
    }

    private static Map<String, Service> service(Ending ending) {
        var service = new TreeMap<String, Service>();
        for (var pool : ending.pools()) {
            service.put(
                    pool.name(),
                    new Service(pool.refused(), pool.recycled(), pool.spec().size() - pool.peakActive()));
        }
        return service;
    }

    private Outcome<Ending> play(UnaryOperator<PoolSpec> resize, Predicate<String> fresh, long lastTick) {
        return bench.attempt(() -> {
            try (var world = bench.open(spec, resize, fresh)) {
                bench.step(world, lastTick);
                return new Ending(world.hash(), world.pools());
            }
        });
    }
}
