package dev.tickpool.engine.collision.shape;

/** Finds the first touch of a pair in which one turns, from nothing but the gap between the two. */
final class TurningSweep {
    /** A turned shape's corners come from a sine and a cosine, so touching has to allow for their rounding. */
    static final double TOUCHING = 1e-9;

    /** A pair is tested at least so often that it closes by this share of the two radii in between. */
    private static final double GRAZE = 1.0 / 20;
    /** After this many such tests the share of the move between two has a floor, which bounds the work. */
    private static final int FINE_TESTS = 1024;

    private static final double COARSE = 1.0 / 16_384;
    private static final int HALVINGS = 40;

    /** The distance between two cores, with a's position as seen from b's. */
    interface Distance {
        double between(Hull a, Hull b, double x, double y, double z);
    }

    private final Distance distance;

    TurningSweep(Distance distance) {
        this.distance = distance;
    }

    /** No point closes faster than the move and the arcs together, so a gap is good for as long as that takes. */
    double firstTouch(Hull a, Hull b) {
        double dx = a.dx - b.dx;
        double dy = a.dy - b.dy;
        double dz = a.dz - b.dz;
        double fastest = Math.sqrt(dx * dx + dy * dy + dz * dz) + a.arc() + b.arc();
        double graze = GRAZE * (a.grazeRadius() + b.grazeRadius());
        double apart = 0;
        double gap = gapAt(a, b, 0);
        for (int test = 0; apart < 1; test++) {
            double next = apart + Math.max(Math.max(gap, graze) / fastest, test < FINE_TESTS ? 0 : COARSE);
            if (!(next < 1)) {
                next = 1;
            }
            gap = gapAt(a, b, next);
            if (gap <= TOUCHING) {
                return touchBetween(a, b, apart, next);
            }
            apart = next;
        }
        return SweptPair.MISS;
    }

    private double touchBetween(Hull a, Hull b, double apartAt, double touchingAt) {
        double apart = apartAt;
        double touching = touchingAt;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (apart + touching) / 2;
            if (gapAt(a, b, middle) <= TOUCHING) {
                touching = middle;
            } else {
                apart = middle;
            }
        }
        return touching;
    }

    private double gapAt(Hull a, Hull b, double time) {
        a.face(time);
        b.face(time);
        double x = a.x - b.x + (a.dx - b.dx) * time;
        double y = a.y - b.y + (a.dy - b.dy) * time;
        return distance.between(a, b, x, y, a.z - b.z + (a.dz - b.dz) * time) - a.radius - b.radius;
    }
}
