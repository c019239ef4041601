package dev.tickpool.tool.audit.stale;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Sees a function of an ended life run although it never looks at that life, so that no read gives it away. After
 * {@code alarm.listeners.push(this.blast.bind(this))}, a {@code blast} that only counts a metric is such a function.
 *
 * <p>A function is a life's if it runs with that life as {@code this}, or if it is written into one of the life's fields
 * and handed on from there. Any other closure may well be meant to outlast the life that made it.
 */
public final class DeadListeners {
    /** @param site of the call, unless the engine made it */
    record Listener(
            WatchedLife ended, Object function, @Nullable Call site) {}

    private final LifeIndex lives;
    /** The functions that are written as {@code onBlast = () => …}, by the slot whose field that is. */
    private final Map<Object, Actor> inFields = new WeakHashMap<>();

    private final Map<Object, WatchedLife> handedOn = new WeakHashMap<>();

    private int depth;
    private @Nullable Listener running;
    private int runningAt;
    private boolean counts;

    DeadListeners(LifeIndex lives) {
        this.lives = lives;
    }

    /** The slot's code has assigned this value to a field. */
    public void assigned(Object value, Actor slot, Call site) {
        Call written = Closures.isFunction(value) ? Closures.siteOf(value) : null;
        if (written != null && written.path().equals(site.path()) && written.line() == site.line()) {
            inFields.put(value, slot);
        }
    }

    void passed(Object value) {
        WatchedLife life = lives.running();
        if (life != null && Closures.isFunction(value) && inFields.get(value) == life.slot()) {
            handedOn.put(value, life);
        }
        // A listener that asks world.get(id) about its own life knows that it may be over.
        if (running != null
                && value instanceof Number id
                && id.doubleValue() == (double) running.ended().id()) {
            running = null;
        }
    }

    /** The life is compared or handed on, so its listener knows that it may be over. */
    void lookedAt(WatchedLife life) {
        running = running != null && running.ended() == life ? null : running;
    }

    public void enter(Object function, Object receiver, @Nullable Call site) {
        depth++;
        WatchedLife self = lives.lifeOf(receiver);
        WatchedLife owner = self != null || handedOn.isEmpty() ? self : handedOn.get(function);
        WatchedLife caller = lives.running();
        if (running == null
                && owner != null
                && owner.endedBefore(lives.tick())
                && !lives.isSettingUp()
                && caller != owner) {
            running = new Listener(owner, function, site);
            runningAt = depth;
            counts = self != null;
        }
    }

    /** A call or an assignment is made. An arrow function that makes none has only checked a flag, or computed. */
    void acted() {
        counts = true;
    }

    /** Gives the function that has just ended, if it was an ended life's. */
    @Nullable
    Listener leave() {
        Listener left = depth-- == runningAt ? running : null;
        running = left == null ? running : null;
        return counts ? left : null;
    }
}
