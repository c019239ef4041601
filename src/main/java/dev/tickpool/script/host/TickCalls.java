package dev.tickpool.script.host;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.tick.TickFunction;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scripts ask of a tick function, which is a part of an actor. */
final class TickCalls implements Calls {
    private static final List<String> GROUPS = Words.all(TickGroup.class);

    private final Actors actors;
    private final Scheduler scheduler;

    TickCalls(World world) {
        actors = world.actors();
        scheduler = world.scheduler();
    }

    public String group(int handle, int part) {
        return GROUPS.get(function(handle, part).group().ordinal());
    }

    public void setGroup(int handle, int part, String group) {
        scheduler.setGroup(function(handle, part), Words.choose(TickGroup.class, group, "tick.group"));
    }

    public String endGroup(int handle, int part) {
        return GROUPS.get(function(handle, part).endGroup().ordinal());
    }

    public void setEndGroup(int handle, int part, String group) {
        scheduler.setEndGroup(function(handle, part), Words.choose(TickGroup.class, group, "tick.endGroup"));
    }

    public String actualGroup(int handle, int part) {
        return GROUPS.get(scheduler.actualGroup(function(handle, part)).ordinal());
    }

    public double interval(int handle, int part) {
        return function(handle, part).interval();
    }

    public void setInterval(int handle, int part, double seconds) {
        scheduler.setInterval(function(handle, part), seconds);
    }

    public boolean enabled(int handle, int part) {
        return function(handle, part).enabled();
    }

    public void setEnabled(int handle, int part, boolean enabled) {
        scheduler.setEnabled(function(handle, part), enabled);
    }

    public void addPrerequisite(int handle, int part, int otherHandle, int otherPart) {
        scheduler.addPrerequisite(function(handle, part), function(otherHandle, otherPart));
    }

    public void removePrerequisite(int handle, int part, int otherHandle, int otherPart) {
        scheduler.removePrerequisite(function(handle, part), function(otherHandle, otherPart));
    }

    private TickFunction function(int handle, int part) {
        return scheduler.function(actors.byHandle(handle), part);
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "group" -> group(in.whole(0), in.whole(1));
            case "endGroup" -> endGroup(in.whole(0), in.whole(1));
            case "actualGroup" -> actualGroup(in.whole(0), in.whole(1));
            case "interval" -> interval(in.whole(0), in.whole(1));
            case "enabled" -> enabled(in.whole(0), in.whole(1));
            default -> perform(name, in);
        };
    }

    private @Nullable Object perform(String name, Arguments in) {
        switch (name) {
            case "setGroup" -> setGroup(in.whole(0), in.whole(1), in.text(2, "tick.group"));
            case "setEndGroup" -> setEndGroup(in.whole(0), in.whole(1), in.text(2, "tick.endGroup"));
            case "setInterval" -> setInterval(in.whole(0), in.whole(1), in.number(2, "tick.interval"));
            case "setEnabled" -> setEnabled(in.whole(0), in.whole(1), in.flag(2, "tick.enabled"));
            case "addPrerequisite" -> addPrerequisite(in.whole(0), in.whole(1), in.whole(2), in.whole(3));
            case "removePrerequisite" -> removePrerequisite(in.whole(0), in.whole(1), in.whole(2), in.whole(3));
            default -> throw new IllegalArgumentException(name);
        }
        return null;
    }
}
