package dev.tickpool.job.diff;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.job.diff.Life.Motion;
import dev.tickpool.job.diff.Mismatch.Watch;
import dev.tickpool.job.diff.Side.Hit;
import dev.tickpool.text.Words;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares two sides at the end of a tick, given that they were alike at the end of the one before. */
final class TickComparison {
    private final Side old;
    private final Side now;
    private final Leniency leniency;
    private final Likeness ofFields;
    private final Likeness ofOutput;
    /** Where the two lists of lives are not plainly the same. Most ticks have no such place. */
    private final IntArrayList suspects = new IntArrayList();
    /** How many lives are paired, before the spawns part ways. */
    private int paired;

    TickComparison(Side old, Side now, Leniency leniency) {
        this.old = old;
        this.now = now;
        this.leniency = leniency;
        ofFields = new Likeness(old, now, leniency, true);
        ofOutput = new Likeness(old, now, leniency, false);
    }

    /** Of all that differs, that which is likeliest to be the cause of the rest. */
    @Nullable
    Mismatch first() {
        suspects.clear();
        for (paired = 0; isPair(paired); paired++) {
            // Once ids have shifted, equal references are no longer to the same lives.
            if (old.hasIgnored() || now.hasIgnored() || !old.lives.get(paired).readsAs(now.lives.get(paired))) {
                suspects.add(paired);
            }
        }
        List<Supplier<@Nullable Mismatch>> checks = List.of(
                this::time,
                () -> hits() != null && pairs(this::motionOfTheActive) == null ? hits() : null,
                () -> pairs(this::fields),
                () -> pairs(this::end),
                this::spawns,
                () -> pairs(this::placeOfSpawn),
                () -> pairs((a, b) -> motion(a, b, false)),
                () -> pairs((a, b) -> motion(a, b, true)),
                this::metrics,
                this::output,
                this::stopped);
        for (var check : checks) {
            Mismatch found = check.get();
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The first that the check finds among the lives that both sides have. */
    private @Nullable Mismatch pairs(BiFunction<Life, Life, @Nullable Mismatch> check) {
        for (int i : suspects) {
            Mismatch found = check.apply(old.lives.get(i), now.lives.get(i));
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private boolean isPair(int index) {
        return index < old.lives.size()
                && index < now.lives.size()
                && old.lives
                        .get(index)
                        .who
                        .type()
                        .equals(now.lives.get(index).who.type());
    }

    private @Nullable Mismatch time() {
        double a = old.world.clock().seconds();
        double b = now.world.clock().seconds();
        return a == b ? null : new Mismatch(null, "time", a, b, null);
    }

    private @Nullable Mismatch spawns() {
        Life a = paired < old.lives.size() ? old.lives.get(paired) : null;
        Life b = paired < now.lives.size() ? now.lives.get(paired) : null;
        if (b == null) {
            return a == null ? null : new Mismatch(a.who, "spawned", a.who.type(), null, null);
        }
        var watch = Watch.ofLife(b.who.id(), "", (_, _) -> true);
        return new Mismatch(b.who, "spawned", a == null ? null : a.who.type(), b.who.type(), watch);
    }

    private @Nullable Mismatch placeOfSpawn(Life a, Life b) {
        if (b.spawnTick != now.world.clock().tick()) {
            return null;
        }
        for (Motion axis : Motion.ALL) {
            if (axis.isPosition() && !leniency.same(a.atSpawn(axis), b.atSpawn(axis))) {
                var watch = Watch.ofLife(b.who.id(), "", (_, _) -> true);
                return new Mismatch(b.who, Words.of(axis), a.atSpawn(axis), b.atSpawn(axis), watch);
            }
        }
        return null;
    }

    private @Nullable Mismatch end(Life a, Life b) {
        ReturnCause before = a.cause();
        ReturnCause after = b.cause();
        if (before == after) {
            return null;
        }
        long id = b.who.id();
        var watch = after == null
                ? null
                : Watch.ofWorld((world, _) -> world.actors().byId(id) == null);
        return before == null || after == null
                ? new Mismatch(
                        b.who, "active", before == null, after == null, after == ReturnCause.LIFE_SPAN ? null : watch)
                : new Mismatch(b.who, "cause", Words.of(before), Words.of(after), watch);
    }

    /** A hit explains the rest, unless some actor was elsewhere. One that the hit returned may well be. */
    private @Nullable Mismatch motionOfTheActive(Life a, Life b) {
        return a.cause() == null && b.cause() == null ? motion(a, b, true) : null;
    }

    private @Nullable Mismatch motion(Life a, Life b, boolean positions) {
        for (Motion motion : Motion.ALL) {
            if (motion.isPosition() == positions && !same(motion, a.get(motion), b.get(motion))) {
                String name = Words.of(motion);
                var watch = Watch.ofLife(b.who.id(), name, (actor, _) -> motion.of(actor));
                return new Mismatch(b.who, name, a.get(motion), b.get(motion), watch);
            }
        }
        return null;
    }

    private boolean same(Motion motion, double a, double b) {
        return motion == Motion.ANGLE ? leniency.sameAngle(a, b) : leniency.same(a, b);
    }

    private @Nullable Mismatch hits() {
        Hit gone = firstLacking(old, now);
        Hit come = firstLacking(now, old);
        if (come != null) {
            return new Mismatch(come.low().who, "hit", null, come.high().who, null);
        }
        return gone == null ? null : new Mismatch(gone.low().who, "hit", gone.high().who, null, null);
    }

    private static @Nullable Hit firstLacking(Side side, Side other) {
        var others = new HashSet<List<Long>>();
        other.hits.forEach(hit -> others.add(places(other, hit)));
        return side.hits.stream()
                .filter(hit -> !others.contains(places(side, hit)))
                .findFirst()
                .orElse(null);
    }

    private static List<Long> places(Side side, Hit hit) {
        return List.of(side.place(hit.low().who.id()), side.place(hit.high().who.id()));
    }

    private @Nullable Mismatch fields(Life a, Life b) {
        ActorType oldType = a.actor.type();
        ActorType newType = b.actor.type();
        for (int part = 0; part < newType.parts(); part++) {
            Mismatch found = fields(a, partLike(part, newType, oldType), b, part);
            if (found != null) {
                return found;
            }
        }
        for (int part = 1; part < oldType.parts(); part++) {
            Gap gap = partLike(part, oldType, newType) < 0 ? ofFields.fields(a.fields(part), Map.of()) : null;
            if (gap != null) {
                return new Mismatch(b.who, stateOf(oldType, part) + gap.path(), gap.old(), gap.now(), null);
            }
        }
        return null;
    }

    /** @param oldPart -1 for a component that is new */
    private @Nullable Mismatch fields(Life a, int oldPart, Life b, int part) {
        Map<String, @Nullable Object> before = oldPart < 0 ? Map.of() : a.fields(oldPart);
        Map<String, @Nullable Object> after = b.fields(part);
        // A resized pool hands out other objects, and what is merely left in them is no difference.
        if (a.predecessor != b.predecessor && oldPart >= 0) {
            var untouched = new TreeSet<>(before.keySet());
            untouched.addAll(after.keySet());
            untouched.removeIf(name -> !a.inherits(oldPart, name) || !b.inherits(part, name));
            before = without(before, untouched);
            after = without(after, untouched);
        }
        Gap gap = ofFields.fields(before, after);
        if (gap == null) {
            return null;
        }
        String property = gap.path().substring(1).split("[.\\[]", -1)[0];
        var watch = Watch.ofLife(
                b.who.id(), property, (actor, fields) -> gap.finder().apply(fields.of(actor, part)));
        return new Mismatch(b.who, stateOf(b.actor.type(), part) + gap.path(), gap.old(), gap.now(), watch);
    }

    private static Map<String, @Nullable Object> without(Map<String, @Nullable Object> fields, Set<String> names) {
        var rest = new LinkedHashMap<String, @Nullable Object>(fields);
        rest.keySet().removeAll(names);
        return rest;
    }

    /** The other type's component of the same name, or else the renamed one in the same place, or else -1. */
    private static int partLike(int part, ActorType type, ActorType other) {
        if (part == 0) {
            return 0;
        }
        int named = partNamed(type.componentName(part), other);
        boolean renamed = named < 0 && part < other.parts() && partNamed(other.componentName(part), type) < 0;
        return renamed ? part : named;
    }

    private static int partNamed(@Nullable String name, ActorType type) {
        for (int part = 1; part < type.parts(); part++) {
            if (Objects.equals(name, type.componentName(part))) {
                return part;
            }
        }
        return -1;
    }

    private static String stateOf(ActorType type, int part) {
        return part == 0 ? "state" : "components." + type.componentName(part) + ".state";
    }

    private @Nullable Mismatch metrics() {
        Map<String, Double> before = old.world.metrics().values();
        Map<String, Double> after = now.world.metrics().values();
        var names = new TreeSet<>(before.keySet());
        names.addAll(after.keySet());
        for (String name : names) {
            Double a = before.get(name);
            Double b = after.get(name);
            if (a == null || b == null || !leniency.same(a, b)) {
                var watch = Watch.ofWorld((world, _) -> world.metrics().values().get(name));
                return new Mismatch(null, "metrics." + name, a, b, watch);
            }
        }
        return null;
    }

    private @Nullable Mismatch output() {
        Gap gap = ofOutput.gap(old.output(), now.output());
        if (gap == null) {
            return null;
        }
        var watch =
                Watch.ofWorld((_, scripts) -> gap.finder().apply(scripts.data().output()));
        return new Mismatch(null, "output" + gap.path(), gap.old(), gap.now(), watch);
    }

    private @Nullable Mismatch stopped() {
        String a = old.world.stopped();
        String b = now.world.stopped();
        return Objects.equals(a, b)
                ? null
                : new Mismatch(null, "stopped", a, b, Watch.ofWorld((world, _) -> world.stopped()));
    }
}
