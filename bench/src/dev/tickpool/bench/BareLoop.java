package dev.tickpool.bench;

import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * The limit for {@code bullets}: four arrays used as a ring. It has no ids, no third axis and no life spans, for a new
 * bullet simply overwrites the one that is two seconds old.
 */
final class BareLoop implements Contestant {
    private final Rings rings;
    private final double[] x;
    private final double[] y;
    private final double[] dx;
    private final double[] dy;
    private int next;

    BareLoop(Rings rings) {
        this.rings = rings;
        x = new double[rings.mostBullets];
        y = new double[x.length];
        dx = new double[x.length];
        dy = new double[x.length];
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return Contestant.repeat(goOn, this::tick);
    }

    private void tick() {
        move(x, dx);
        move(y, dy);
        collide();
        rings.fire(this::shoot);
    }

    /** A loop of its own, in the shape that the JVM vectorises. */
    private static void move(double[] positions, double[] steps) {
        for (int i = 0; i < positions.length; i++) {
            positions[i] += steps[i];
        }
    }

    private void collide() {
        for (int i = 0; i < y.length; i++) {
            if (rings.isLevel(y[i]) && rings.strikes(x[i], y[i], dx[i], dy[i])) {
                y[i] = Double.POSITIVE_INFINITY;
            }
        }
    }

    private void shoot(double byX, double byY) {
        x[next] = 0;
        y[next] = 0;
        dx[next] = byX;
        dy[next] = byY;
        next = next + 1 == x.length ? 0 : next + 1;
    }

    @Override
    public Map<String, Long> counts() {
        return rings.counts();
    }
}
