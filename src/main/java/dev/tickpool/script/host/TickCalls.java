package dev.tickpool.script.host;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.tick.TickFunction;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.text.Words;
import java.util.List;

/** What scripts ask of a tick function, which is given as an actor's handle and a part of it. */
final class TickCalls {
    private static final List<String> GROUPS = Words.all(TickGroup.class);

    private final Actors actors;
    private final Scheduler scheduler;

    TickCalls(World world) {
        actors = world.actors();
        scheduler = world.scheduler();
    }

    Calls members() {
        return new Calls("$actor.$handle", "$part")
                .property(
                        "group",
                        in -> word(function(in).group()),
                        in -> scheduler.setGroup(function(in), group(in, "tick.group")))
                .property(
                        "endGroup",
                        in -> word(function(in).endGroup()),
                        in -> scheduler.setEndGroup(function(in), group(in, "tick.endGroup")))
                .property("actualGroup", in -> word(scheduler.actualGroup(function(in))))
                .property(
                        "interval",
                        in -> function(in).interval(),
                        in -> scheduler.setInterval(function(in), in.number(2, "tick.interval")))
                .property(
                        "enabled",
                        in -> function(in).enabled(),
                        in -> scheduler.setEnabled(function(in), in.flag(2, "tick.enabled")));
    }

    Calls forRuntime() {
        return new Calls()
                .action("addPrerequisite", in -> scheduler.addPrerequisite(function(in), function(in, 2)))
                .action("removePrerequisite", in -> scheduler.removePrerequisite(function(in), function(in, 2)));
    }

    private static String word(TickGroup group) {
        return GROUPS.get(group.ordinal());
    }

    private static TickGroup group(Arguments in, String what) {
        return Refusal.unlessOneOf(TickGroup.class, in.text(2, what), what);
    }

    private TickFunction function(Arguments in) {
        return function(in, 0);
    }

    private TickFunction function(Arguments in, int index) {
        return scheduler.function(actors.byHandle(in.whole(index)), in.whole(index + 1));
    }
}
