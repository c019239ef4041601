package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the blockers that a mover touches make of its velocity, which is in units a second.
 *
 * <p>A velocity is judged by whether it really leads into a blocker, and not by that blocker's normal alone. So the
 * corner of a box, which is hidden in the seam between it and the next, catches nothing.
 */
final class Deflection {
    /** The deepest first, since on a seam that is the face and not the corner. */
    private static final Comparator<Blocker> ORDER =
            Comparator.<Blocker>comparingDouble(blocker -> blocker.gap).thenComparing(Blocker.BY_ID);

    /** In a corner of one degree a bounce comes back out after this many reflections. */
    private static final int MOST_REFLECTIONS = 180;
    /** Edges and corners are looked for among this many blockers, which bounds the work in a crowd. */
    private static final int MOST_PLANES = 12;
    /** A closing wedge that would squirt the mover out more than this many times as fast as it closes crushes it. */
    private static final double SQUIRT = 8;

    /** Once an actor has been kicked, a blocker speeds it up to at most this many times the blocker's own speed. */
    private static final double MOST_KICK = 8;

    private final Separation gap;
    private final Hull mover;
    private final int tickRate;
    private final List<Blocker> touching = new ArrayList<>();
    private Vector position = Vector.ZERO;

    Deflection(Separation gap, Hull mover, int tickRate) {
        this.gap = gap;
        this.mover = mover;
        this.tickRate = tickRate;
    }

    void surround(Vector at, List<Blocker> near) {
        position = at;
        touching.clear();
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i).touching && !near.get(i).crushing) {
                touching.add(near.get(i));
            }
        }
        touching.sort(ORDER);
    }

    /** Whether any blocks the velocity. Each that does is marked as having held the mover back. */
    boolean holdsBack(Vector velocity) {
        boolean any = false;
        for (int i = 0; i < touching.size(); i++) {
            if (blocks(touching.get(i), velocity)) {
                touching.get(i).heldBack = any = true;
            }
        }
        return any;
    }

    /** The position without the rounding of its approach to faces that lie on the axes, so round numbers stay round. */
    Vector settled() {
        Vector settled = position;
        for (int i = touching.size() - 1; i >= 0; i--) {
            Blocker blocker = touching.get(i);
            Vector onFace =
                    Math.abs(blocker.gap) <= blocker.skin ? position.plus(-blocker.gap, blocker.normal) : position;
            settled = new Vector(
                    Math.abs(blocker.normal.x()) == 1 ? onFace.x() : settled.x(),
                    Math.abs(blocker.normal.y()) == 1 ? onFace.y() : settled.y(),
                    Math.abs(blocker.normal.z()) == 1 ? onFace.z() : settled.z());
        }
        return settled;
    }

    /** The first that blocks the velocity and moves, if any. */
    @Nullable
    Blocker carrierOf(Vector velocity) {
        return touching.stream()
                .filter(blocker -> pushes(blocker) && blocks(blocker, velocity))
                .findFirst()
                .orElse(null);
    }

    /** Settles what each blocker gives back, with the speed at which the two meet. */
    void land(Vector velocity, Vector wanted, double bounciness, Bounces bounces, long move) {
        for (int i = 0; i < touching.size(); i++) {
            Blocker blocker = touching.get(i);
            double surface = blocker.peer == null ? advance(blocker) : 0;
            blocker.bounciness = blocks(blocker, velocity)
                    ? bounces.land(blocker.normal, surface, velocity, wanted, bounciness, move)
                    : bounciness;
        }
    }

    /** Reflects from one blocker after another. Between two that leave no room it may still be blocked. */
    Vector bounce(Vector velocity, Bounces bounces) {
        for (int i = 0; i < touching.size(); i++) {
            Blocker blocker = touching.get(i);
            if (blocks(blocker, velocity) && firstToBlock(rebound(velocity, blocker, bounces.kicked)) == null) {
                return bounceOff(blocker, velocity, bounces);
            }
        }
        Vector bounced = velocity;
        for (int i = 0; i < MOST_REFLECTIONS; i++) {
            Blocker blocker = firstToBlock(bounced);
            if (blocker == null) {
                break;
            }
            bounced = bounceOff(blocker, bounced, bounces);
        }
        return bounced;
    }

    private Vector bounceOff(Blocker blocker, Vector velocity, Bounces bounces) {
        Vector bounced = rebound(velocity, blocker, bounces.kicked);
        bounces.kicked |= pushes(blocker) && bounced.length() > velocity.length() * (1 + 1e-9);
        return bounced;
    }

    /** A peer gives no speed and takes none, so the mover bounces as off one that stands still. */
    private Vector rebound(Vector velocity, Blocker blocker, boolean kicked) {
        double surface = blocker.peer != null && blocker.bounciness > 0 ? 0 : advance(blocker);
        Vector bounced = reflect(velocity, blocker.normal, surface, blocker.bounciness);
        double most = Math.max(velocity.length(), MOST_KICK * surface);
        if (!kicked || surface <= 0 || bounced.length() <= most) {
            return bounced;
        }
        Vector along = bounced.plus(-bounced.dot(blocker.normal), blocker.normal);
        return along.plus(Math.max(surface, Math.sqrt(Math.max(0, most * most - along.dot(along)))), blocker.normal);
    }

    /**
     * Slides, but not out of a hollow and back against the way that the mover wanted to go. One that presses into a V
     * then rests in it, where it would climb each side in turn.
     */
    Vector slideOn(Vector velocity, Vector wanted) {
        Vector slid = slide(velocity);
        return touching.size() > 1 && slid.dot(wanted) < 0 ? slide(wanted) : slid;
    }

    /** The nearest velocity that nothing blocks. If there is none, the blockers that move are marked as crushing. */
    Vector slide(Vector velocity) {
        if (firstToBlock(velocity) == null) {
            return velocity;
        }
        Vector slid = offOne(velocity);
        if (slid == null) {
            slid = intoCorner(velocity);
        }
        if (slid != null) {
            return slid;
        }
        touching.forEach(blocker -> blocker.crushing = pushes(blocker));
        return touching.removeIf(blocker -> blocker.crushing) ? slide(velocity) : Vector.ZERO;
    }

    private @Nullable Vector offOne(Vector velocity) {
        for (int i = 0; i < touching.size(); i++) {
            if (blocks(touching.get(i), velocity)) {
                Vector deflected = reflect(velocity, touching.get(i).normal, advance(touching.get(i)), 0);
                if (firstToBlock(deflected) == null) {
                    return deflected;
                }
            }
        }
        return null;
    }

    /** Along the edge between two blockers, or with the corner between three. */
    private @Nullable Vector intoCorner(Vector velocity) {
        int planes = Math.min(touching.size(), MOST_PLANES);
        double fastest = velocity.length();
        var ways = new ArrayList<Vector>();
        for (int i = 0; i < planes; i++) {
            Blocker one = touching.get(i);
            fastest = Math.max(fastest, surfaceOf(one).length());
            for (int j = 0; j < i; j++) {
                Blocker two = touching.get(j);
                Vector edge = one.normal.cross(two.normal);
                ways.add(meeting(one, two, edge, velocity.dot(edge)));
                for (int k = 0; k < j; k++) {
                    ways.add(meeting(one, two, touching.get(k).normal, advance(touching.get(k))));
                }
            }
        }
        Vector best = null;
        for (Vector way : ways) {
            boolean nearer = best == null
                    || way.minus(velocity).length() < best.minus(velocity).length();
            // Parallel planes have no meeting, and give a length that is not a number.
            if (way.length() <= SQUIRT * fastest && nearer && firstToBlock(way) == null) {
                best = way;
            }
        }
        return best;
    }

    /** The velocity that keeps pace with two surfaces, and whose product with a third direction is given. */
    private Vector meeting(Blocker one, Blocker two, Vector third, double product) {
        return two.normal
                .cross(third)
                .times(advance(one))
                .plus(advance(two), third.cross(one.normal))
                .plus(product, one.normal.cross(two.normal))
                .times(1 / one.normal.dot(two.normal.cross(third)));
    }

    private static Vector reflect(Vector velocity, Vector normal, double surface, double bounciness) {
        return velocity.plus((1 + bounciness) * (surface - velocity.dot(normal)), normal);
    }

    private static boolean pushes(Blocker blocker) {
        return blocker.peer == null && blocker.moves();
    }

    private @Nullable Blocker firstToBlock(Vector velocity) {
        for (int i = 0; i < touching.size(); i++) {
            if (blocks(touching.get(i), velocity)) {
                return touching.get(i);
            }
        }
        return null;
    }

    private boolean blocks(Blocker blocker, Vector velocity) {
        if (blocker.peer != null && velocity.dot(blocker.normal) >= 0) {
            return false;
        }
        Vector relative = velocity.minus(surfaceOf(blocker));
        return relative.dot(blocker.normal) < -1e-14 * relative.length()
                && (enters(blocker, relative) || (blocker.peer != null && closesOn(blocker, velocity)));
    }

    /** Whether the two would run into each other, by the doing of either. */
    boolean closesOn(Blocker blocker, Vector velocity) {
        Vector relative = velocity.minus(blocker.paceAt(position).times(tickRate));
        return relative.dot(blocker.normal) < -1e-14 * relative.length() && enters(blocker, relative);
    }

    private boolean enters(Blocker blocker, Vector relative) {
        return gap.enters(mover, blocker, position.minus(blocker.position), relative.times(1.0 / tickRate));
    }

    /** How fast its surface comes towards the mover. */
    private double advance(Blocker blocker) {
        return surfaceOf(blocker).dot(blocker.normal);
    }

    /** A peer never pushes: what it has of a velocity towards the mover is for itself to lose. */
    Vector surfaceOf(Blocker blocker) {
        Vector surface = blocker.paceAt(position).times(tickRate);
        return blocker.peer == null ? surface : surface.plus(-Math.max(0, surface.dot(blocker.normal)), blocker.normal);
    }
}
