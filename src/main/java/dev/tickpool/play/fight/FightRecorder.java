package dev.tickpool.play.fight;

import static java.util.Objects.requireNonNull;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.play.Play;
import dev.tickpool.play.Results;
import dev.tickpool.script.Fields;
import dev.tickpool.script.Scripts;
import dev.tickpool.world.PoolCounters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes a play, and writes a {@link TickRecord} of each tick. */
public final class FightRecorder implements Observer {
    /** Those that tell of the fight and not of a pool's room. A cause comes before what follows from it. */
    private static final List<String> COUNTERS =
            List.of("refused", "doubleReturns", "recycled", "spawned", "returned", "peakActive", "active");

    /** Values that a life earns for its large fields with each tick, so that reading them costs less than living. */
    private static final int VALUES_A_TICK = 16;

    /** Snapshots in mid-fight are many, so together they may read only a tenth as much as the ends of lives. */
    private static final int SNAPSHOT_SHARE = 10;

    /** Which ticks get a snapshot, besides the last. */
    public enum Detail {
        EACH_SECOND,
        EACH_TICK,
        EACH_TICK_WITHOUT_FIELDS
    }

    private final World world;
    private final Scripts scripts;
    private final long lastTick;
    private final Detail detail;
    private final Consumer<TickRecord> reader;
    private final Fields atEnds;
    private final Fields inSnapshots;

    private List<ActorState> spawns = new ArrayList<>();
    private List<TickRecord.Hit> hits = new ArrayList<>();
    private List<ActorState> returns = new ArrayList<>();
    private @Nullable TickRecord latest;

    private FightRecorder(World world, Scripts scripts, long lastTick, Detail detail, Consumer<TickRecord> reader) {
        this.world = world;
        this.scripts = scripts;
        this.lastTick = lastTick;
        this.detail = detail;
        this.reader = reader;
        atEnds = scripts.fields();
        inSnapshots = scripts.fields();
        atEnds.allow(world.limits().outputValues());
        inSnapshots.allow(world.limits().outputValues() / SNAPSHOT_SHARE);
    }

    /** For a caller who steps the play, and asks for the {@link #latest} record after each tick. */
    public static FightRecorder of(Play play, Detail detail) {
        return of(play, detail, _ -> {});
    }

    static FightRecorder of(Play play, Detail detail, Consumer<TickRecord> reader) {
        return play.watch(
                (world, scripts) -> new FightRecorder(world, scripts, play.run().ticks(), detail, reader));
    }

    public boolean hasRecorded(long tick) {
        return latest != null && latest.tick() == tick;
    }

    /** Of the last tick that ended without a failure. */
    public TickRecord latest() {
        return requireNonNull(latest);
    }

    /** The types of the actors that a recorded field has held. */
    Stream<String> typesReferredTo() {
        return Stream.concat(atEnds.typesReferredTo().stream(), inSnapshots.typesReferredTo().stream());
    }

    @Override
    public void spawned(Actor actor) {
        spawns.add(ActorState.of(actor));
    }

    @Override
    public void hit(Actor low, Actor high) {
        hits.add(new TickRecord.Hit(ActorState.of(low), ActorState.of(high)));
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        returns.add(read(actor, cause, atEnds, VALUES_A_TICK * age(actor)));
    }

    @Override
    public void tickEnded() {
        long tick = world.clock().tick();
        boolean isLast = tick == lastTick || world.stopped() != null;
        boolean readsAll = isLast || detail != Detail.EACH_SECOND;
        boolean isDue = readsAll || tick % world.clock().tickRate() == 0;
        latest = new TickRecord(tick, spawns, hits, returns, isDue ? snapshot(readsAll) : null);
        spawns = new ArrayList<>(spawns.size());
        hits = new ArrayList<>(hits.size());
        returns = new ArrayList<>(returns.size());
        reader.accept(latest);
    }

    /** A recorder of every tick always has the whole allowance, so it sees all that a digest does. */
    private TickRecord.Snapshot snapshot(boolean readsAll) {
        if (readsAll) {
            atEnds.allow(world.limits().outputValues());
            inSnapshots.allow(world.limits().outputValues());
        }
        var actors = new ArrayList<ActorState>(world.actors().active());
        world.actors().roster().forEach(actor -> {
            world.fuse().renew();
            long ticks = Math.min(age(actor), world.clock().tickRate());
            actors.add(read(actor, null, inSnapshots, VALUES_A_TICK * ticks / SNAPSHOT_SHARE));
        });
        return new TickRecord.Snapshot(
                world.clock().seconds(),
                actors,
                world.metrics().values(),
                scripts.data().output(),
                world.stopped(),
                counters(world),
                world.dice().draws());
    }

    /** As a snapshot has them. */
    public static Map<String, TickRecord.Counter> counters(World world) {
        var counters = new LinkedHashMap<String, TickRecord.Counter>();
        for (PoolReport pool : world.pools().reports()) {
            Map<String, Long> numbers = PoolCounters.of(pool).numbers();
            for (String name : COUNTERS) {
                long value = numbers.getOrDefault(name, 0L);
                if (value != 0) {
                    counters.put(
                            Results.path(pool, name),
                            new TickRecord.Counter(pool.spec().type(), value));
                }
            }
        }
        return counters;
    }

    private ActorState read(Actor actor, @Nullable ReturnCause cause, Fields fields, long earned) {
        fields.allow(earned);
        return ActorState.of(actor, cause, detail == Detail.EACH_TICK_WITHOUT_FIELDS ? List.of() : fields.of(actor));
    }

    private long age(Actor actor) {
        return world.clock().tick() - actor.spawnTick();
    }
}
