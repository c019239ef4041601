package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.path.ground.Place;
import org.jspecify.annotations.Nullable;

/** How long a walker has been getting nowhere, in its own time. */
final class Patience {
    /** Seconds on the spot after which it gives up, and after which it gives way. */
    private static final double LIMIT = 2;

    private static final double STANDOFF = 0.5;

    /** To count, a move must be as long as it walks in this many seconds. */
    private static final double HEADWAY = 0.25;

    /** The longest way round others that it tries, in its own reaches. */
    private static final double DETOUR = 10;

    private @Nullable Place spot;
    private double onTheSpot;

    /** Where the target was, and how much of the way was left, when it last came nearer. */
    private @Nullable Place aim;

    private double least;
    private double inVain;
    private boolean hindered;
    private boolean over;

    /** Takes in one move. */
    void pass(double seconds, Place here, double remaining, Place target, Manners manners) {
        double headway = HEADWAY * manners.pace();
        hindered = manners.isHindered();
        onTheSpot += seconds;
        if (spot == null || manners.isGivingWay() || here.distanceTo(spot) >= headway) {
            spot = here;
            onTheSpot = 0;
        }
        if (aim == null || aim.distanceTo(target) > manners.reach() || remaining <= least - headway) {
            aim = target;
            least = remaining;
            inVain = 0;
            onTheSpot = over ? 0 : onTheSpot;
        } else if (hindered) {
            inVain += seconds;
            // To wait for one that is getting on is not in vain.
            Walk ahead = manners.waitingFor();
            if (ahead != null) {
                inVain = Math.min(inVain, ahead.patience().stalled() + seconds);
            }
        } else if (inVain == 0) {
            // A way that has grown longer, with no one in it, is no setback.
            least = Math.max(least, remaining);
        }
        over = (onTheSpot >= LIMIT && stalled() >= LIMIT)
                || (inVain - LIMIT) * manners.pace() > DETOUR * manners.reach();
    }

    private double stalled() {
        return hindered ? inVain : Math.max(inVain, onTheSpot);
    }

    boolean isWearing() {
        return onTheSpot >= STANDOFF && !over;
    }

    boolean isOver() {
        return over;
    }
}
