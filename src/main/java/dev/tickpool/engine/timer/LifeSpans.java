package dev.tickpool.engine.timer;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Returns;

/** Returns actors whose time is up, by due time and then in spawn order. Their earlier timers fire first. */
public final class LifeSpans {
    private static final class LifeSpan extends DueEntry {
        final Actor actor;
        double seconds;

        LifeSpan(Actor actor) {
            this.actor = actor;
        }
    }

    private final ByActor<LifeSpan> spans = new ByActor<>();
    private final Clock clock;
    private final Timers timers;
    private final DueQueue<LifeSpan> dueQueue;

    public LifeSpans(Clock clock, Timers timers) {
        this.clock = clock;
        this.timers = timers;
        dueQueue = new DueQueue<>(clock);
    }

    /** In seconds, as last set. */
    public double of(Actor actor) {
        LifeSpan span = spans.get(actor);
        return span == null || span.actor != actor ? 0 : span.seconds;
    }

    /** Starts the life span anew; 0 is for ever. */
    public void set(Actor actor, double seconds) {
        long units = clock.units(seconds, "lifeSpan");
        LifeSpan span = spans.get(actor);
        if (span == null || span.actor != actor) {
            if (units == 0) {
                return;
            }
            span = new LifeSpan(actor);
            spans.put(actor, span);
        }
        dueQueue.remove(span);
        span.seconds = seconds;
        if (units > 0 && actor.active()) {
            span.ownDue = actor.ownTime().at(clock.now()) + units;
            span.place = actor.id();
            file(span);
        }
    }

    /** Takes in an active actor's new time scale. A life span that is up in this tick stays so. */
    public void rescale(Actor actor) {
        LifeSpan span = spans.get(actor);
        if (span != null && of(actor) > 0 && dueQueue.isForLater(span)) {
            dueQueue.remove(span);
            file(span);
        }
    }

    private void file(LifeSpan span) {
        span.due = clock.dueOf(span.actor.ownTime(), span.ownDue);
        dueQueue.add(span);
    }

    public void cancel(Actor actor) {
        LifeSpan span = spans.get(actor);
        if (span != null) {
            dueQueue.remove(span);
        }
    }

    public void expire(Returns returns) {
        dueQueue.beginTick();
        for (LifeSpan span = dueQueue.next(); span != null; span = dueQueue.next()) {
            expire(span, returns);
        }
    }

    /** A timer that returns the actor or assigns its life span takes the life span out of this tick's queue. */
    private void expire(LifeSpan span, Returns returns) {
        timers.fireBefore(span.actor, span.due, () -> dueQueue.next() == span);
        if (dueQueue.next() == span) {
            dueQueue.remove(span);
            returns.end(span.actor, ReturnCause.LIFE_SPAN);
        }
    }
}
