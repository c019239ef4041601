package dev.tickpool.script;

import static dev.tickpool.script.graal.boundary.ScriptFunctions.member;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.actor.Lineup;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.script.graal.boundary.SharedMemory;

/** Runs the hooks of one script class, through its own copy of the runtime's hooks module. */
final class ScriptBehaviour implements Behaviour {
    private final Realm realm;
    private final ScriptMirror mirror;
    private final Object create;
    private final Object beginPlay;
    private final Object spawn;
    private final Object tick;
    private final Object hit;
    private final Object hitEnd;
    private final Object returned;
    private final Object destroy;

    ScriptBehaviour(Realm realm, ScriptMirror mirror, Object hooks) {
        this.realm = realm;
        this.mirror = mirror;
        create = member(hooks, "create");
        beginPlay = member(hooks, "beginPlay");
        spawn = member(hooks, "spawn");
        tick = member(hooks, "tick");
        hit = member(hooks, "hit");
        hitEnd = member(hooks, "hitEnd");
        returned = member(hooks, "returned");
        destroy = member(hooks, "destroy");
    }

    @Override
    public void create(Actor actor) {
        realm.call(create, actor.handle());
    }

    @Override
    public void beginPlay(Actor actor) {
        realm.call(beginPlay, actor.handle());
    }

    @Override
    public void spawn(Actor actor, Spawn options) {
        realm.call(spawn, actor.handle(), mirror.request(options));
    }

    @Override
    public void tick(Lineup run) {
        realm.call(tick, SharedMemory.of(run.cells().values()), run.dt());
    }

    @Override
    public void hit(Actor actor, Actor other, Impact at) {
        realm.call(
                hit, actor.handle(), other.handle(), at.x(), at.y(), at.z(), at.normalX(), at.normalY(), at.normalZ());
    }

    @Override
    public void hitEnd(Actor actor, Actor other) {
        realm.call(hitEnd, actor.handle(), other.handle());
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        realm.call(returned, actor.handle(), Realm.CAUSES.get(cause.ordinal()));
    }

    @Override
    public void destroy(Actor actor) {
        realm.call(destroy, actor.handle());
    }
}
