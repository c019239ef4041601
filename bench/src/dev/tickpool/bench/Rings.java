package dev.tickpool.bench;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.Node;
import java.util.Map;

/** What the Java peers of {@code bullets} share: the scenario's numbers, its boss, and the test against its player. */
final class Rings {
    /** Takes a new bullet, which starts at the origin, by how far it moves in a tick. */
    interface Gun {
        void shoot(double dx, double dy);
    }

    private static final int TICK_RATE = 60;
    private static final int VOLLEY_RATE = 100;

    final int lifeTicks;
    final int mostBullets;

    private final int volley;
    private final double stride;
    private final double playerY;
    private final double reach;
    private final double margin;

    private long ticks;
    private long volleys;
    private long hits;
    private double turn;

    Rings(Draft draft) {
        Node scenario = draft.document();
        Node bullet = scenario.get("types").get("Bullet");
        volley = (int) scenario.get("params").get("volley").number();
        stride = bullet.get("speed").number() / TICK_RATE;
        lifeTicks = (int) bullet.get("lifeSpan").number() * TICK_RATE;
        mostBullets = volley * lifeTicks * VOLLEY_RATE / TICK_RATE;
        playerY = scenario.get("actors").items().getLast().get("y").number();
        reach = radius(bullet) + radius(scenario.get("types").get("Player"));
        margin = reach + stride;
    }

    private static double radius(Node type) {
        return type.get("collider").get("radius").number();
    }

    /** Fires the volleys of one tick. */
    void fire(Gun gun) {
        for (ticks++; (volleys + 1) * TICK_RATE <= ticks * VOLLEY_RATE; volleys++) {
            for (int i = 0; i < volley; i++) {
                double radians = Math.toRadians(turn + 360.0 * i / volley);
                gun.shoot(stride * Math.cos(radians), stride * Math.sin(radians));
            }
            turn = (turn + 1.7) % 360;
        }
    }

    /** A quick test that rules out most bullets. */
    boolean isLevel(double y) {
        return Math.abs(y - playerY) <= margin;
    }

    /** Whether a bullet that has just moved by (dx, dy) to (x, y) met the player on its way. Counts it if so. */
    boolean strikes(double x, double y, double dx, double dy) {
        if (!isLevel(y) || Math.abs(x) > margin) {
            return false;
        }
        double above = y - playerY;
        double back = Math.clamp((x * dx + above * dy) / (dx * dx + dy * dy), 0, 1);
        boolean hit = Math.hypot(x - back * dx, above - back * dy) <= reach;
        hits += hit ? 1 : 0;
        return hit;
    }

    Map<String, Long> counts() {
        int bossAndPlayer = 2;
        return Map.of("spawns", volleys * volley + bossAndPlayer, "hits", hits);
    }
}
