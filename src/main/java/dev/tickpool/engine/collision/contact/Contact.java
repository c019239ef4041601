package dev.tickpool.engine.collision.contact;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Two lives that touch, or are about to be told that they do. */
public final class Contact {
    public static final Comparator<Contact> BY_IDS =
            (a, b) -> a.lowId != b.lowId ? Long.compare(a.lowId, b.lowId) : Long.compare(a.highId, b.highId);
    public static final Comparator<Contact> BY_TIME =
            (a, b) -> a.time != b.time ? Double.compare(a.time, b.time) : BY_IDS.compare(a, b);

    public final Actor low;
    public final Actor high;
    public final long lowId;
    public final long highId;
    final double time;
    public final Impact onLow;
    public final Impact onHigh;

    /** The latest move in which it went on or began. */
    long seenIn;
    /** A touch at any time of this move carries it on, and it does not end before. */
    long lastsInto;

    /** The same pair's touch that came before it in the same move, and so has to end first. */
    @Nullable
    public Contact earlier;

    public boolean touchesAtEnd;
    public boolean open;
    // Where it stands in the lists of Contacts.
    int index;
    int lowIndex;
    int highIndex;

    Contact(Actor low, Actor high, double time, Impact onLow, Impact onHigh) {
        this.low = low;
        this.high = high;
        lowId = low.id();
        highId = high.id();
        this.time = time + 0.0;
        this.onLow = onLow;
        this.onHigh = onHigh;
    }

    public void comeAfter(@Nullable Contact touch) {
        earlier = touch;
        if (touch != null) {
            touch.touchesAtEnd = false;
        }
    }

    public Actor other(Actor side) {
        return side == low ? high : low;
    }

    public boolean bothLive() {
        return low.lives(lowId) && high.lives(highId);
    }
}
