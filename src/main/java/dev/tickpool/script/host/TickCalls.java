package dev.tickpool.script.host;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.tick.TickFunction;
import java.util.List;
import org.graalvm.polyglot.HostAccess;

/** What scripts ask of a tick function, which is a part of an actor. */
public final class TickCalls {
    private static final List<String> GROUPS = Words.all(TickGroup.class);

    private final Actors actors;
    private final Scheduler scheduler;

    TickCalls(World world) {
        actors = world.actors();
        scheduler = world.scheduler();
    }

    @HostAccess.Export
    public String group(int handle, int part) {
        return GROUPS.get(function(handle, part).group().ordinal());
    }

    @HostAccess.Export
    public void setGroup(int handle, int part, String group) {
        scheduler.setGroup(function(handle, part), Words.choose(TickGroup.class, group, "tick.group"));
    }

    @HostAccess.Export
    public String endGroup(int handle, int part) {
        return GROUPS.get(function(handle, part).endGroup().ordinal());
    }

    @HostAccess.Export
    public void setEndGroup(int handle, int part, String group) {
        scheduler.setEndGroup(function(handle, part), Words.choose(TickGroup.class, group, "tick.endGroup"));
    }

    @HostAccess.Export
    public String actualGroup(int handle, int part) {
        return GROUPS.get(scheduler.actualGroup(function(handle, part)).ordinal());
    }

    @HostAccess.Export
    public double interval(int handle, int part) {
        return function(handle, part).interval();
    }

    @HostAccess.Export
    public void setInterval(int handle, int part, double seconds) {
        scheduler.setInterval(function(handle, part), seconds);
    }

    @HostAccess.Export
    public boolean enabled(int handle, int part) {
        return function(handle, part).enabled();
    }

    @HostAccess.Export
    public void setEnabled(int handle, int part, boolean enabled) {
        scheduler.setEnabled(function(handle, part), enabled);
    }

    @HostAccess.Export
    public void addPrerequisite(int handle, int part, int otherHandle, int otherPart) {
        scheduler.addPrerequisite(function(handle, part), function(otherHandle, otherPart));
    }

    @HostAccess.Export
    public void removePrerequisite(int handle, int part, int otherHandle, int otherPart) {
        scheduler.removePrerequisite(function(handle, part), function(otherHandle, otherPart));
    }

    private TickFunction function(int handle, int part) {
        return scheduler.function(actors.byHandle(handle), part);
    }
}
