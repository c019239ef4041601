package dev.tickpool.bulletml;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Lineup;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.spec.Code;
import java.util.ArrayDeque;
import java.util.Objects;

/** The code of a type with {@code bulletml}: each life plays the pattern's top actions from their start. */
public final class PatternBehaviour implements Behaviour {
    private final PatternActor.Setting setting;
    private final BulletPattern pattern;
    private final ByActor<PatternActor> patternActors = new ByActor<>();

    /** The text is that of the code's file, and has been checked with its scenario. */
    public PatternBehaviour(World world, Code.Pattern code, String text) {
        setting = new PatternActor.Setting(world, code, new ArrayDeque<>());
        pattern = BulletPattern.read(code.path(), text);
        if (pattern.topActions.isEmpty()) {
            world.history().write(code.path() + " has no action whose label starts with 'top', so it fires nothing");
        }
    }

    @Override
    public void spawn(Actor actor, Spawn spawn) {
        var player = PatternPlayer.ofTopActions(pattern, setting.code().rank());
        patternActors.put(actor, new PatternActor(setting, actor, player, new Course(0, 0)));
    }

    @Override
    public void tick(Lineup run) {
        while (run.next()) {
            Objects.requireNonNull(patternActors.get(run.current())).tick(run.dt());
        }
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        patternActors.remove(actor);
    }
}
