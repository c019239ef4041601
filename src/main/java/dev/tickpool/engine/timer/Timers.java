package dev.tickpool.engine.timer;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A world's timers and coroutines. They fire by due time, and then in the order in which they were set. */
public final class Timers {
    /** Makes each world's timers. */
    @FunctionalInterface
    public interface Factory {
        Timers create(Clock clock, Holds holds, int limit);
    }

    private final Clock clock;
    private final Holds holds;
    private final int limit;
    private final DueQueue<Timer> dueQueue;
    /** Timers that fell due again within this tick. */
    private final Queue<Timer> catchingUp = new PriorityQueue<>(DueEntry.ORDER);

    /** The timers of the actor {@code expiring} that are due before {@code deadline}, when its life span ends. */
    private final Queue<Timer> lastCalls = new PriorityQueue<>(DueEntry.ORDER);

    private final ByActor<List<Timer>> owned = new ByActor<>();
    private final List<Timer> worldsOwn = new ArrayList<>();
    private boolean firingForWorld;
    private long lastPlace;
    private int count;
    private @Nullable Actor expiring;
    private long deadline;

    public Timers(Clock clock, Holds holds, int limit) {
        this.clock = clock;
        this.holds = holds;
        this.limit = limit;
        dueQueue = new DueQueue<>(clock);
    }

    /** With no actor, the timer belongs to the world, and no return cancels it. */
    public Timer after(@Nullable Actor actor, double seconds, Runnable call) {
        return set(new Timer(actor, call, null, 0), clock.units(seconds, "a timer's delay"));
    }

    public Timer every(@Nullable Actor actor, double seconds, Runnable call) {
        if (!(seconds > 0)) {
            throw Refusal.invalid("a repeating timer's period must be above 0, but is " + Words.number(seconds));
        }
        long period = clock.units(seconds, "a timer's period");
        return set(new Timer(actor, call, null, period), period);
    }

    /** Runs the coroutine's first piece at once. */
    public Timer start(Actor actor, Coroutine coroutine) {
        var timer = new Timer(actor, null, coroutine, 0);
        if (own(timer)) {
            timer.due = clock.now();
            timer.ownDue = ownNow(timer);
            fire(timer);
        }
        return timer;
    }

    public void cancel(Timer timer) {
        if (timer.over) {
            return;
        }
        List<Timer> siblings = timersOf(timer.actor);
        timer.over = true;
        dueQueue.remove(timer);
        count--;
        Timer moved = siblings.removeLast();
        if (moved != timer) {
            siblings.set(timer.index, moved);
            moved.index = timer.index;
        }
    }

    /** Its time stands still until it is resumed. */
    public void pause(Timer timer) {
        if (!timer.over && !timer.paused) {
            timer.paused = true;
            timer.pausedAt = ownNow(timer);
            timer.waitsForTick &= timer.due > clock.now();
            unfile(timer);
        }
    }

    public void resume(Timer timer) {
        if (timer.paused) {
            timer.paused = false;
            timer.ownDue += ownNow(timer) - timer.pausedAt;
            if (!timer.running) {
                requeue(timer);
            }
        }
    }

    public boolean isPaused(Timer timer) {
        return timer.paused && !timer.over;
    }

    /** The seconds of its owner's time until it is due; 0 once it is due or over. */
    public double secondsLeft(Timer timer) {
        if (timer.over) {
            return 0;
        }
        long left = Math.max(0, timer.ownDue - (timer.paused ? timer.pausedAt : ownNow(timer)));
        return timer.ownDue >= Clock.NEVER ? Double.POSITIVE_INFINITY : clock.secondsOf(left);
    }

    /** Whether the code that is running was called by one of the world's own timers. */
    public boolean isFiringForWorld() {
        return firingForWorld;
    }

    public void cancelAll(Actor actor) {
        List<Timer> timers = owned.get(actor);
        while (timers != null && !timers.isEmpty()) {
            cancel(timers.getLast());
        }
    }

    /** Takes in an actor's new time scale. Timers that are due in this tick stay so. */
    public void rescale(Actor actor) {
        List<Timer> timers = owned.get(actor);
        for (int i = 0; timers != null && i < timers.size(); i++) {
            Timer timer = timers.get(i);
            if (!timer.running && !timer.paused && dueQueue.isForLater(timer)) {
                dueQueue.remove(timer);
                aim(timer);
                file(timer);
            }
        }
    }

    public void fireDue() {
        dueQueue.beginTick();
        for (Timer timer = takeNext(); timer != null; timer = takeNext()) {
            if (!timer.over) {
                fire(timer);
            }
        }
    }

    /**
     * Fires the actor's timers that are due before that time of this tick. Once {@code goOn} says no, the remaining
     * ones wait for {@link #fireDue}.
     */
    void fireBefore(Actor actor, long time, BooleanSupplier goOn) {
        List<Timer> timers = owned.get(actor);
        for (int i = 0; timers != null && i < timers.size(); i++) {
            if (timers.get(i).due < time && !timers.get(i).paused) {
                unfile(timers.get(i));
                lastCalls.add(timers.get(i));
            }
        }
        if (lastCalls.isEmpty()) {
            return;
        }
        expiring = actor;
        deadline = time;
        for (Timer timer = lastCalls.poll(); timer != null; timer = lastCalls.poll()) {
            if (timer.over) {
                continue;
            }
            if (goOn.getAsBoolean()) {
                fire(timer);
            } else {
                catchingUp.add(timer);
            }
        }
        expiring = null;
    }

    private @Nullable Timer takeNext() {
        Timer filed = dueQueue.next();
        Timer behind = catchingUp.peek();
        if (filed == null || (behind != null && DueEntry.ORDER.compare(behind, filed) < 0)) {
            return catchingUp.poll();
        }
        dueQueue.remove(filed);
        return filed;
    }

    private Timer set(Timer timer, long delay) {
        if (own(timer)) {
            timer.ownDue = ownNow(timer) + delay;
            timer.place = ++lastPlace;
            aim(timer);
            file(timer);
        }
        return timer;
    }

    /** Gives the timer to its owner; false if that is a life that has ended. */
    private boolean own(Timer timer) {
        holds.requireLife("setting a timer or starting a coroutine");
        if (timer.actor != null && !timer.actor.active()) {
            timer.over = true;
            return false;
        }
        if (count >= limit) {
            throw Refusal.limit("timers", limit, "there are too many timers and coroutines");
        }
        List<Timer> siblings = timersOf(timer.actor);
        timer.setAt = clock.now();
        timer.index = siblings.size();
        siblings.add(timer);
        count++;
        return true;
    }

    private List<Timer> timersOf(@Nullable Actor actor) {
        if (actor == null) {
            return worldsOwn;
        }
        List<Timer> timers = owned.get(actor);
        if (timers == null) {
            timers = new ArrayList<>(2);
            owned.put(actor, timers);
        }
        return timers;
    }

    private void fire(Timer timer) {
        if (timer.actor == null) {
            firingForWorld = true;
            run(timer);
            firingForWorld = false;
        } else {
            holds.enter(timer.actor);
            run(timer);
            holds.leave();
        }
    }

    private void run(Timer timer) {
        timer.running = true;
        timer.waitsForTick = false;
        if (timer.coroutine != null) {
            waitAgain(timer, timer.coroutine.resume());
        } else if (timer.call != null) {
            timer.call.run();
            repeat(timer);
        }
        timer.running = false;
    }

    private void repeat(Timer timer) {
        if (timer.period == 0) {
            cancel(timer);
        } else {
            timer.ownDue += timer.period;
            requeue(timer);
        }
    }

    private void waitAgain(Timer timer, double seconds) {
        if (seconds == Coroutine.DONE) {
            cancel(timer);
        } else {
            timer.place = ++lastPlace;
            timer.waitsForTick = seconds == 0;
            timer.ownDue += clock.units(seconds, "a wait");
            requeue(timer);
        }
    }

    private void unfile(Timer timer) {
        if (timer.bucket != null) {
            dueQueue.remove(timer);
        } else if (!timer.running && timer.due <= clock.now() && !lastCalls.remove(timer)) {
            catchingUp.remove(timer);
        }
    }

    private long ownNow(Timer timer) {
        return timer.time().at(clock.now());
    }

    /** Works out when it is due in the world's time. */
    private void aim(Timer timer) {
        if (timer.waitsForTick) {
            timer.due = clock.now() + Clock.UNITS_PER_TICK;
            timer.ownDue = timer.time().at(timer.due);
        } else {
            timer.due = clock.dueOf(timer.time(), timer.ownDue);
        }
    }

    /** Leaves it for a later tick. A frozen life has none, even for a wait of 0. */
    private void file(Timer timer) {
        if (timer.time().frozen()) {
            timer.due = Clock.NEVER;
        }
        dueQueue.add(timer);
    }

    private void requeue(Timer timer) {
        aim(timer);
        if (timer.over || timer.paused) {
            return;
        }
        if (expiring != null && timer.actor == expiring && timer.due < deadline) {
            lastCalls.add(timer);
        } else if (timer.due <= clock.now() && timer.setAt < clock.now()) {
            catchingUp.add(timer);
        } else {
            file(timer);
        }
    }
}
