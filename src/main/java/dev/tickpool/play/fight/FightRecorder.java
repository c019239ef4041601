package dev.tickpool.play.fight;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.play.Play;
import dev.tickpool.script.Fields;
import dev.tickpool.script.Scripts;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes a play, and writes its {@link FightRecord}. */
final class FightRecorder implements Observer {
    /** Values that a life earns for its large fields with each tick, so that reading them costs less than living. */
    private static final int VALUES_A_TICK = 16;

    /** Snapshots in mid-fight are many, so together they may read only a tenth as much as the ends of lives. */
    private static final int SNAPSHOT_SHARE = 10;

    /** Which ticks get a snapshot, besides the last. */
    enum Detail {
        EACH_SECOND,
        EACH_TICK,
        EACH_TICK_WITHOUT_FIELDS
    }

    private final World world;
    private final Scripts scripts;
    private final long lastTick;
    private final Detail detail;
    private final FightRecord record;
    private final Fields atEnds;
    private final Fields inSnapshots;

    private FightRecorder(World world, Scripts scripts, long lastTick, Detail detail, FightRecord record) {
        this.world = world;
        this.scripts = scripts;
        this.lastTick = lastTick;
        this.detail = detail;
        this.record = record;
        atEnds = scripts.fields();
        inSnapshots = scripts.fields();
        atEnds.allow(world.limits().outputValues());
        inSnapshots.allow(world.limits().outputValues() / SNAPSHOT_SHARE);
    }

    static FightRecorder of(Play play, Detail detail, FightRecord record) {
        return play.watch(
                (world, scripts) -> new FightRecorder(world, scripts, play.run().ticks(), detail, record));
    }

    /** The types of the actors that a recorded field has held. */
    Stream<String> typesReferredTo() {
        return Stream.concat(atEnds.typesReferredTo().stream(), inSnapshots.typesReferredTo().stream());
    }

    @Override
    public void spawned(Actor actor) {
        record.spawned(world.clock().tick(), ActorState.of(actor));
    }

    @Override
    public void hit(Actor low, Actor high) {
        record.hit(world.clock().tick(), ActorState.of(low), ActorState.of(high));
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        long tick = world.clock().tick();
        record.seen(tick, ActorState.of(actor, cause, read(actor, atEnds, VALUES_A_TICK * (tick - actor.spawnTick()))));
    }

    @Override
    public void tickEnded() {
        long tick = world.clock().tick();
        int tickRate = world.clock().tickRate();
        // With the whole allowance in every tick, a recorder of each tick sees all that a digest does.
        if (detail != Detail.EACH_SECOND || tick == lastTick || world.stopped() != null) {
            atEnds.allow(world.limits().outputValues());
            inSnapshots.allow(world.limits().outputValues());
        } else if (tick % tickRate != 0) {
            return;
        }
        world.actors().roster().forEach(actor -> {
            world.fuse().renew();
            long earned = VALUES_A_TICK * Math.min(tick - actor.spawnTick(), tickRate) / SNAPSHOT_SHARE;
            record.seen(tick, ActorState.of(actor, null, read(actor, inSnapshots, earned)));
        });
        record.snapshot(tick, WorldSnapshot.of(world, scripts));
    }

    private List<Map<String, @Nullable Object>> read(Actor actor, Fields fields, long earned) {
        fields.allow(earned);
        return detail == Detail.EACH_TICK_WITHOUT_FIELDS ? List.of() : fields.of(actor);
    }
}
