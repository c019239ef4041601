package dev.tickpool.job.audit;

import dev.tickpool.engine.report.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The first tick at which the two runs part.
 *
 * @param symptom the plainest sign of it, in words
 */
record Difference(long tick, List<Leaf> leaves, String symptom) {
    /** @param newborn the life began in this tick, which is when a value from an earlier life shows */
    record Leaf(
            String type,
            String path,
            boolean newborn,
            @Nullable Object reused,
            @Nullable Object fresh) {

        String describe() {
            return versus(type + "." + path, reused, fresh);
        }
    }

    static @Nullable Difference between(Frame reused, Frame fresh) {
        var leaves = new ArrayList<Leaf>();
        reused.pairWith(fresh, (a, b) -> {
            if (!a.values().equals(b.values())) {
                var paths = new TreeSet<>(a.values().keySet());
                paths.addAll(b.values().keySet());
                boolean newborn = a.spawnTick() == reused.tick();
                paths.stream()
                        .filter(path -> Values.differ(path, a.values(), b.values()))
                        .forEach(path -> leaves.add(new Leaf(
                                a.type(),
                                path,
                                newborn,
                                a.values().get(path),
                                b.values().get(path))));
            }
        });
        String symptom =
                leaves.isEmpty() ? results(reused, fresh) : leaves.getFirst().describe();
        return symptom == null ? null : new Difference(reused.tick(), leaves, symptom);
    }

    private static @Nullable String results(Frame reused, Frame fresh) {
        if (!Objects.equals(reused.stopped(), fresh.stopped())) {
            return versus("the reason to stop", reused.stopped(), fresh.stopped());
        }
        if (reused.hash().equals(fresh.hash())) {
            return Objects.equals(reused.output(), fresh.output()) ? null : "world.output differs";
        }
        var metrics = new TreeSet<>(reused.metrics().keySet());
        metrics.addAll(fresh.metrics().keySet());
        for (String name : metrics) {
            if (!Objects.equals(reused.metrics().get(name), fresh.metrics().get(name))) {
                return versus(
                        "metrics." + name,
                        reused.metrics().get(name),
                        fresh.metrics().get(name));
            }
        }
        if (reused.active() != fresh.active()) {
            return versus("the number of actors", reused.active(), fresh.active());
        }
        var moved = new ArrayList<Inspection>();
        reused.pairWith(fresh, (a, b) -> {
            if (!motion(a).equals(motion(b))) {
                moved.add(a);
            }
        });
        return moved.isEmpty()
                ? "the hash differs"
                : moved.getFirst().type() + " #" + moved.getFirst().id() + " moves differently";
    }

    private static List<Double> motion(Inspection actor) {
        return List.of(actor.x(), actor.y(), actor.z(), actor.vx(), actor.vy(), actor.vz(), actor.angle());
    }

    private static String versus(String what, @Nullable Object reused, @Nullable Object fresh) {
        return what + " is " + Values.text(reused) + " with reused objects and " + Values.text(fresh)
                + " with fresh ones";
    }
}
