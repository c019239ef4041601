package dev.tickpool.tool.audit;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.play.fight.ActorState;
import dev.tickpool.play.fight.TickRecord;
import dev.tickpool.play.fight.WorldSnapshot;
import dev.tickpool.tool.audit.life.FieldSnapshot;
import dev.tickpool.tool.audit.life.TouchedLives;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first tick at which two variants part.
 *
 * @param symptom the plainest sign of it, in words
 * @param inResults whether they do something different, rather than only hold it
 */
record Divergence(long tick, String symptom, boolean inResults) {
    /** From the two records of one tick. Double returns are left out, since fresh objects turn stale calls into them. */
    static @Nullable Divergence inResults(TickRecord reused, TickRecord fresh) {
        String symptom = symptom(reused, fresh);
        return symptom == null ? null : new Divergence(reused.tick(), symptom, true);
    }

    /** Among the lives that a script has touched in this tick, leaving out some paths of some types. */
    static @Nullable Divergence inFields(
            TouchedLives reused, TouchedLives fresh, long tick, BiPredicate<String, String> ignored) {
        var ids = new TreeSet<Long>();
        Stream.of(reused, fresh).forEach(side -> side.all().forEach(life -> ids.add(life.id())));
        for (long id : ids) {
            WatchedLife left = reused.byId(id);
            WatchedLife right = fresh.byId(id);
            if (left == null || right == null) {
                continue;
            }
            Map<String, Object> a = reused.now(left);
            Map<String, Object> b = fresh.now(right);
            String path = FieldSnapshot.firstDifference(
                    reused.atStart(left), a, fresh.atStart(right), b, each -> ignored.test(left.type(), each));
            if (path != null) {
                return new Divergence(tick, versus(left.type() + "." + path, a.get(path), b.get(path)), false);
            }
        }
        return null;
    }

    private static @Nullable String symptom(TickRecord reused, TickRecord fresh) {
        WorldSnapshot a = reused.world();
        WorldSnapshot b = fresh.world();
        if (!Objects.equals(a.stopped(), b.stopped())) {
            return versus("the reason to stop", a.stopped(), b.stopped());
        }
        var metrics = new TreeSet<>(a.metrics().keySet());
        metrics.addAll(b.metrics().keySet());
        for (String name : metrics) {
            if (!Objects.equals(a.metrics().get(name), b.metrics().get(name))) {
                return versus(
                        "metrics." + name, a.metrics().get(name), b.metrics().get(name));
            }
        }
        List<ActorState> active = activeIn(reused);
        List<ActorState> others = activeIn(fresh);
        if (active.size() != others.size()) {
            return versus("the number of actors", active.size(), others.size());
        }
        for (int i = 0; i < active.size(); i++) {
            ActorState life = active.get(i);
            if (life.id() == others.get(i).id() && !life.movesAs(others.get(i))) {
                return new ScriptError.Culprit(
                                life.id(), life.name(), life.type().name())
                        + " moves otherwise than with fresh objects";
            }
        }
        if (!areAlike(active, others) || !a.draws().equals(b.draws())) {
            return "the hash is not what it is with fresh objects";
        }
        if (!areAlike(reused.spawns(), fresh.spawns())
                || !areAlike(reused.lives(), fresh.lives())
                || !areAlike(inHits(reused), inHits(fresh))) {
            return "other actors are spawned, hit or returned than with fresh objects";
        }
        if (!Objects.equals(a.output(), b.output())) {
            return "world.output is not what it is with fresh objects";
        }
        return Stream.concat(a.counters().keySet().stream(), b.counters().keySet().stream())
                .filter(path -> path.endsWith(".refused")
                        && !Objects.equals(a.counters().get(path), b.counters().get(path)))
                .map(path -> versus(
                        path, a.counters().getOrDefault(path, 0L), b.counters().getOrDefault(path, 0L)))
                .findFirst()
                .orElse(null);
    }

    private static boolean areAlike(List<ActorState> a, List<ActorState> b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> a.get(i).id() == b.get(i).id()
                                && a.get(i).type().index() == b.get(i).type().index()
                                && a.get(i).cause() == b.get(i).cause()
                                && a.get(i).isPlacedAs(b.get(i)));
    }

    private static List<ActorState> activeIn(TickRecord record) {
        return record.lives().stream().filter(life -> life.cause() == null).toList();
    }

    private static List<ActorState> inHits(TickRecord record) {
        return record.hits().stream()
                .flatMap(hit -> Stream.of(hit.low(), hit.high()))
                .toList();
    }

    private static String versus(String what, @Nullable Object reused, @Nullable Object fresh) {
        return what + " is " + FindingText.text(reused) + " with reused objects and " + FindingText.text(fresh)
                + " with fresh ones";
    }
}
