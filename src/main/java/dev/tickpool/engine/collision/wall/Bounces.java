package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one life remembers of its bounces, so that they can end.
 *
 * <p>A script's gravity comes in steps, one for each tick. A ball that falls under it would gain a little from that
 * rounding at some landings, and hop for ever. And a ball that a paddle pinches against a wall would gain speed without
 * bound.
 */
final class Bounces {
    /** A hop of no more ticks than this is the last. */
    private static final int LAST_HOP_TICKS = 2;

    /** Normals whose product is above this are of one floor, though it may be made of many blockers. */
    private static final double ALIKE = 0.9;

    /**
     * @param force the speed of the impact, or what the script added in a tick if that is more
     * @param rebound the speed with which it left
     */
    private record Landing(Vector normal, double force, double rebound) {}

    final long life;

    /** Whether a blocker that came towards it has sped it up. */
    boolean kicked;

    /** Of the last move in which it had any, at whose end it had the velocity {@code leaving}. */
    private List<Landing> earlier = List.of();

    private long earlierMove;
    private Vector leaving = Vector.ZERO;
    private List<Landing> latest = new ArrayList<>(2);

    Bounces(long life) {
        this.life = life;
    }

    /**
     * Notes an impact, and gives the share of its speed that it gives back.
     *
     * @param surface how fast the blocker comes along the normal
     * @param wanted the velocity with which this move began
     */
    double land(Vector normal, double surface, Vector velocity, Vector wanted, double bounciness, long move) {
        double speed = surface - velocity.dot(normal);
        boolean isFirst = along(normal, latest) == null;
        // It left going away, and began this move coming back: so a script has turned it round, and no other wall.
        boolean fellBack = leaving.dot(normal) >= surface - 1e-9 * speed && wanted.dot(normal) < surface && isFirst;
        Landing last = fellBack ? along(normal, earlier) : null;
        double share = bounciness;
        double pull = 0;
        if (last != null) {
            pull = leaving.minus(wanted).dot(normal) / (double) (move - earlierMove);
            boolean gainedByRounding = speed > last.rebound
                    && speed <= last.rebound + Math.min(last.rebound, 2 * pull)
                    && (1 - bounciness) * speed <= 2 * pull;
            if (move - earlierMove <= LAST_HOP_TICKS && speed <= 2 * last.force) {
                share = 0;
            } else if (bounciness < 1 && gainedByRounding) {
                share *= last.rebound / speed;
            }
        }
        if (isFirst) {
            latest.add(new Landing(normal, Math.max(speed, pull), share * speed));
        }
        return share;
    }

    void endMove(long move, Vector velocity) {
        if (!latest.isEmpty()) {
            earlier = latest;
            earlierMove = move;
            leaving = velocity;
            latest = new ArrayList<>(2);
        }
    }

    private static @Nullable Landing along(Vector normal, List<Landing> landings) {
        for (int i = 0; i < landings.size(); i++) {
            if (landings.get(i).normal.dot(normal) > ALIKE) {
                return landings.get(i);
            }
        }
        return null;
    }
}
