package dev.tickpool.script;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.actor.Lineup;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.script.graal.SharedMemory;
import org.graalvm.polyglot.Value;

/** Runs the hooks of one script class, through its own copy of the runtime's hooks module. */
final class ScriptBehaviour implements Behaviour {
    private final Realm realm;
    private final ScriptMirror mirror;
    private final Value create;
    private final Value beginPlay;
    private final Value spawn;
    private final Value tick;
    private final Value hit;
    private final Value hitEnd;
    private final Value returned;
    private final Value destroy;

    ScriptBehaviour(Realm realm, ScriptMirror mirror, Value hooks) {
        this.realm = realm;
        this.mirror = mirror;
        create = hooks.getMember("create");
        beginPlay = hooks.getMember("beginPlay");
        spawn = hooks.getMember("spawn");
        tick = hooks.getMember("tick");
        hit = hooks.getMember("hit");
        hitEnd = hooks.getMember("hitEnd");
        returned = hooks.getMember("returned");
        destroy = hooks.getMember("destroy");
    }

    @Override
    public void create(Actor actor) {
        realm.run(create, actor.handle());
    }

    @Override
    public void beginPlay(Actor actor) {
        realm.run(beginPlay, actor.handle());
    }

    @Override
    public void spawn(Actor actor, Spawn options) {
        realm.run(spawn, actor.handle(), mirror.request(options));
    }

    @Override
    public void tick(Lineup run) {
        realm.run(tick, SharedMemory.of(run.cells().values()), run.dt());
    }

    @Override
    public void hit(Actor actor, Actor other, Impact at) {
        realm.run(
                hit, actor.handle(), other.handle(), at.x(), at.y(), at.z(), at.normalX(), at.normalY(), at.normalZ());
    }

    @Override
    public void hitEnd(Actor actor, Actor other) {
        realm.run(hitEnd, actor.handle(), other.handle());
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        realm.run(returned, actor.handle(), Realm.CAUSES.get(cause.ordinal()));
    }

    @Override
    public void destroy(Actor actor) {
        realm.run(destroy, actor.handle());
    }
}
