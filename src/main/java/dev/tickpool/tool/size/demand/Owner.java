package dev.tickpool.tool.size.demand;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lives that share one set of slots: all of a world pool's, or one owner's. They are chained in spawn order. */
final class Owner {
    final Overflow overflow;
    private @Nullable MeasuredLife oldest;
    private @Nullable MeasuredLife newest;
    private int active;

    Owner(Overflow.Totals totals) {
        overflow = new Overflow(totals);
    }

    int active() {
        return active;
    }

    Stream<MeasuredLife> lives() {
        return Stream.iterate(oldest, Objects::nonNull, life -> life.newer);
    }

    void add(MeasuredLife life) {
        overflow.begin(life, this);
        life.localPeak = ++active;
        life.localPeakTime = life.born;
        life.older = newest;
        if (newest == null) {
            oldest = life;
        } else {
            newest.newer = life;
        }
        newest = life;
    }

    /**
     * Ends a life. Each active life holds the peak from its own spawn to the next active life's, so this one's peak goes
     * to the life before it. At the end, the survivors' peaks then tell what the demand would have been without those
     * that prove to be leaks, although no history was kept.
     *
     * @return the life's peak if there is no life before it to take that over, or else 0
     */
    int remove(MeasuredLife life, double time) {
        overflow.end(life, time);
        active--;
        MeasuredLife older = life.older;
        if (life.newer == null) {
            newest = older;
        } else {
            life.newer.older = older;
        }
        if (older == null) {
            oldest = life.newer;
            return life.localPeak;
        }
        older.newer = life.newer;
        if (life.localPeak > older.localPeak) {
            older.localPeak = life.localPeak;
            older.localPeakTime = life.localPeakTime;
        }
        return 0;
    }
}
