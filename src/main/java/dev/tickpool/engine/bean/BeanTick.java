package dev.tickpool.engine.bean;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.tick.TickFunction;

/** One tick function, as beans see it. */
record BeanTick(Scheduler scheduler, Actor actor, int part) implements dev.tickpool.api.Tick {
    @Override
    public TickGroup group() {
        return function().group();
    }

    @Override
    public void setGroup(TickGroup group) {
        scheduler.setGroup(function(), group);
    }

    @Override
    public TickGroup actualGroup() {
        return scheduler.actualGroup(function());
    }

    @Override
    public double interval() {
        return function().interval();
    }

    @Override
    public void setInterval(double seconds) {
        scheduler.setInterval(function(), seconds);
    }

    @Override
    public boolean enabled() {
        return function().enabled();
    }

    @Override
    public void setEnabled(boolean enabled) {
        scheduler.setEnabled(function(), enabled);
    }

    @Override
    public void addPrerequisite(dev.tickpool.api.Actor other) {
        scheduler.addPrerequisite(function(), scheduler.function(((BeanActor) other).actor(), 0));
    }

    @Override
    public void removePrerequisite(dev.tickpool.api.Actor other) {
        scheduler.removePrerequisite(function(), scheduler.function(((BeanActor) other).actor(), 0));
    }

    private TickFunction function() {
        return scheduler.function(actor, part);
    }
}
