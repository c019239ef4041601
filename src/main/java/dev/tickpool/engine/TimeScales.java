package dev.tickpool.engine;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.motion.Movement;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.timer.Clock;
import dev.tickpool.engine.timer.LifeSpans;
import dev.tickpool.engine.timer.Timers;
import dev.tickpool.text.Words;

/** Changes how fast a life's time runs, and tells each subject that depends on it. */
public record TimeScales(Clock clock, Movement movement, Scheduler scheduler, Timers timers, LifeSpans lifeSpans) {
    /** It keeps a life's time within a long, and bounds how many of its timers one tick must catch up on. */
    private static final int FASTEST = 1000;

    /** For the rest of the life. Does nothing if that has ended. */
    public void set(Actor actor, double scale) {
        if (!(scale >= 0 && scale <= FASTEST)) {
            throw Refusal.invalid("a time scale must be from 0 to " + FASTEST + ", but is " + Words.number(scale));
        }
        if (actor.active() && scale != actor.timeScale()) {
            // Adding 0 turns -0 into 0.
            actor.keepTime(actor.ownTime().withScale(scale + 0.0, clock.now()));
            movement.rescale(actor);
            scheduler.rescale(actor);
            timers.rescale(actor);
            lifeSpans.rescale(actor);
        }
    }
}
