package dev.tickpool.world;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.report.StateDetail;
import dev.tickpool.engine.spec.TickSpec;
import dev.tickpool.engine.tick.TickFunction;
import dev.tickpool.script.ScriptData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns actors into reports. */
final class ActorReader {
    private final World world;
    private final ScriptData data;

    ActorReader(World world, ScriptData data) {
        this.world = world;
        this.data = data;
    }

    ActorReport report(Actor actor) {
        return report(actor, StateDetail.USUAL);
    }

    ActorReport report(Actor actor, StateDetail detail) {
        var components = new ArrayList<ActorReport.Component>();
        for (int part = 1; part < actor.type().parts(); part++) {
            String name = String.valueOf(actor.type().componentName(part));
            components.add(new ActorReport.Component(name, tick(actor, part), data.state(actor, part, detail)));
        }
        return new ActorReport(
                actor.id(),
                actor.name(),
                actor.type().name(),
                world.pools().of(actor).name(),
                world.pools().of(actor).name() == null ? null : actor.poolIndex(),
                actor.active(),
                actor.spawnTick(),
                actor.x(),
                actor.y(),
                actor.z(),
                actor.vx(),
                actor.vy(),
                actor.vz(),
                actor.angle(),
                actor.speed(),
                world.lifeSpans().of(actor),
                actor.collisionEnabled(),
                tick(actor, 0),
                data.state(actor, 0, detail),
                components);
    }

    /** Of a life whose slot has been reused or destroyed already, only what its spawn gave is known. */
    ActorReport report(Spawner.Born born) {
        if (born.actor().id() == born.id() && !born.actor().destroyed()) {
            return report(born.actor());
        }
        Spawn given = new Spawn().clear().with(born.motion());
        TickSpec tick = born.pool().type().spec().tick();
        return new ActorReport(
                born.id(),
                null,
                born.pool().type().name(),
                born.pool().name(),
                born.pool().name() == null ? null : born.actor().poolIndex(),
                false,
                world.clock().tick(),
                given.x,
                given.y,
                given.z,
                0,
                0,
                0,
                given.angle,
                0,
                0,
                false,
                new ActorReport.Tick(tick.group(), tick.group(), tick.interval(), false, tick.group(), List.of()),
                Map.of(),
                List.of());
    }

    static Sprite sprite(Actor actor) {
        return new Sprite(actor.id(), actor.type().name(), actor.x(), actor.y(), actor.angle(), actor.shape());
    }

    private ActorReport.Tick tick(Actor actor, int part) {
        TickFunction function = world.scheduler().peek(actor, part);
        return new ActorReport.Tick(
                function.group(),
                function.endGroup(),
                function.interval(),
                function.enabled(),
                world.scheduler().actualGroup(function),
                function.prerequisiteLabels());
    }
}
