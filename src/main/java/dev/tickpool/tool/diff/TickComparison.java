package dev.tickpool.tool.diff;

import static java.util.Objects.requireNonNull;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.play.fight.ActorState;
import dev.tickpool.play.fight.TickRecord;
import dev.tickpool.play.fight.WorldSnapshot;
import dev.tickpool.script.Fields;
import dev.tickpool.text.Words;
import dev.tickpool.tool.diff.Mismatch.Probe;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the two sides' records of each tick in turn. It relies on their having been alike so far. */
final class TickComparison {
    private record Axis(String name, ToDoubleFunction<ActorState> of) {}

    private static final List<Axis> VELOCITY = List.of(
            new Axis("vx", ActorState::vx),
            new Axis("vy", ActorState::vy),
            new Axis("vz", ActorState::vz),
            new Axis("angle", ActorState::angle));
    private static final List<Axis> PLACE =
            List.of(new Axis("x", ActorState::x), new Axis("y", ActorState::y), new Axis("z", ActorState::z));

    private interface LifeCheck {
        @Nullable
        Mismatch of(ActorState old, ActorState now);
    }

    /** A type's actors for 0, and else one of its components, as the new side numbers them. */
    private record Part(ActorType type, int number) {}

    private final ValueComparison values;
    private final Map<Part, FieldMatching> matchings = new HashMap<>();

    TickComparison(ValueComparison values) {
        this.values = values;
    }

    /** Of all that differs, that which is likeliest to be the cause of the rest. */
    @Nullable
    Mismatch first(TickRecord old, TickRecord now) {
        List<ActorState> a = old.lives();
        List<ActorState> b = now.lives();
        WorldSnapshot was = old.world();
        WorldSnapshot is = now.world();
        LifeCheck activePlaces = (x, y) -> x.cause() == null && y.cause() == null ? motion(PLACE, x, y) : null;
        return Stream.<Supplier<@Nullable Mismatch>>of(
                        () -> was.time() == is.time() ? null : Mismatch.ofWorld("time", was.time(), is.time()),
                        () -> was.counters().equals(is.counters()) ? null : shortage(was.counters(), is.counters()),
                        () -> pairs(
                                a,
                                b,
                                (x, y) -> x.cause() == ReturnCause.RECYCLED || y.cause() == ReturnCause.RECYCLED
                                        ? end(x, y)
                                        : null),
                        // A hit explains the rest, unless an actor was elsewhere. One that the hit returned may well
                        // be.
                        () -> hits(old, now) != null && pairs(a, b, activePlaces) == null ? hits(old, now) : null,
                        () -> pairs(a, b, this::fields),
                        () -> pairs(a, b, TickComparison::end),
                        () -> spawns(old.spawns(), now.spawns()),
                        () -> pairs(old.spawns(), now.spawns(), this::placeOfSpawn),
                        () -> pairs(a, b, (x, y) -> motion(VELOCITY, x, y)),
                        () -> pairs(a, b, (x, y) -> motion(PLACE, x, y)),
                        () -> metrics(was.metrics(), is.metrics()),
                        () -> output(was.output(), is.output()),
                        () -> stopped(was.stopped(), is.stopped()),
                        () -> placesOfHits(old, now),
                        () -> counts(was.counters(), is.counters(), TickComparison::countersOf),
                        () -> counts(
                                was.draws(), is.draws(), world -> world.dice().draws()))
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The first that the check finds among the lives that both sides have, which end where their types part. */
    private static @Nullable Mismatch pairs(List<ActorState> old, List<ActorState> now, LifeCheck check) {
        Mismatch found = null;
        for (int i = 0; found == null && isPair(old, now, i); i++) {
            found = check.of(old.get(i), now.get(i));
        }
        return found;
    }

    private static boolean isPair(List<ActorState> old, List<ActorState> now, int index) {
        return index < Math.min(old.size(), now.size())
                && old.get(index).type().name().equals(now.get(index).type().name());
    }

    private static @Nullable Mismatch spawns(List<ActorState> old, List<ActorState> now) {
        int paired = 0;
        while (isPair(old, now, paired)) {
            paired++;
        }
        ActorState a = paired < old.size() ? old.get(paired) : null;
        String was = a == null ? null : a.type().name();
        if (paired == now.size()) {
            return a == null ? null : new Mismatch(a, "spawned", was, null, null, null);
        }
        ActorState b = now.get(paired);
        return new Mismatch(b, "spawned", was, b.type().name(), null, Probe.ofSpawn(b));
    }

    private @Nullable Mismatch placeOfSpawn(ActorState a, ActorState b) {
        Mismatch place = motion(PLACE, a, b);
        return place == null ? null : new Mismatch(b, place.path(), place.old(), place.now(), null, Probe.ofSpawn(b));
    }

    private static @Nullable Mismatch end(ActorState a, ActorState b) {
        ReturnCause before = a.cause();
        ReturnCause after = b.cause();
        if (before == after) {
            return null;
        }
        Probe probe = after == null || after == ReturnCause.LIFE_SPAN
                ? null
                : Probe.ofWorld((world, _) -> world.actors().byId(b.id()) == null);
        return before == null || after == null
                ? new Mismatch(b, "active", before == null, after == null, null, probe)
                : new Mismatch(b, "cause", Words.of(before), Words.of(after), null, probe);
    }

    private @Nullable Mismatch motion(List<Axis> axes, ActorState a, ActorState b) {
        for (Axis axis : a.movesAs(b) ? List.<Axis>of() : axes) {
            double was = axis.of().applyAsDouble(a);
            double is = axis.of().applyAsDouble(b);
            if (axis.name().equals("angle")
                    ? !values.options().sameAngle(was, is)
                    : !values.options().same(was, is)) {
                BiFunction<Actor, Fields, @Nullable Object> read =
                        (actor, _) -> axis.of().applyAsDouble(ActorState.of(actor));
                return new Mismatch(
                        b,
                        axis.name(),
                        was,
                        is,
                        Probe.ofLife(a, axis.name(), read),
                        Probe.ofLife(b, axis.name(), read));
            }
        }
        return null;
    }

    private @Nullable Mismatch hits(TickRecord old, TickRecord now) {
        var gone = byPair(old, values.oldRank());
        var come = byPair(now, values.newRank());
        gone.keySet().removeIf(pair -> come.remove(pair) != null);
        if (come.isEmpty() && gone.isEmpty()) {
            return null;
        }
        TickRecord.Hit hit = (come.isEmpty() ? gone : come).firstEntry().getValue();
        var other = DiffReport.Who.of(hit.high());
        return new Mismatch(hit.low(), "hit", come.isEmpty() ? other : null, come.isEmpty() ? null : other, null, null);
    }

    /** Two actors may touch in another place, and still be where they were by the end of the tick. */
    private @Nullable Mismatch placesOfHits(TickRecord old, TickRecord now) {
        var before = byPair(old, values.oldRank());
        for (var hit : byPair(now, values.newRank()).entrySet()) {
            TickRecord.Hit was = requireNonNull(before.get(hit.getKey()));
            TickRecord.Hit is = hit.getValue();
            Mismatch place =
                    pairs(List.of(was.low(), was.high()), List.of(is.low(), is.high()), (a, b) -> motion(PLACE, a, b));
            if (place != null) {
                return new Mismatch(place.actor(), "hit." + place.path(), place.old(), place.now(), null, null);
            }
        }
        return null;
    }

    private static SequencedMap<List<Long>, TickRecord.Hit> byPair(TickRecord record, LongUnaryOperator rank) {
        var hits = new LinkedHashMap<List<Long>, TickRecord.Hit>();
        record.hits()
                .forEach(hit -> hits.put(
                        List.of(
                                rank.applyAsLong(hit.low().id()),
                                rank.applyAsLong(hit.high().id())),
                        hit));
        return hits;
    }

    private @Nullable Mismatch fields(ActorState a, ActorState b) {
        Mismatch found = null;
        for (int part = 0; found == null && part < b.type().parts(); part++) {
            found = fields(a, partLike(part, b.type(), a.type()), b, part);
        }
        for (int part = 1; found == null && part < a.type().parts(); part++) {
            found = partLike(part, a.type(), b.type()) < 0 ? fields(a, part, b, -1) : null;
        }
        return found;
    }

    /** A part is -1 on the side that lacks that component. */
    private @Nullable Mismatch fields(ActorState a, int oldPart, ActorState b, int newPart) {
        Map<String, @Nullable Object> old = oldPart < 0 ? Map.of() : a.fields().get(oldPart);
        Map<String, @Nullable Object> now = newPart < 0 ? Map.of() : b.fields().get(newPart);
        if (old.isEmpty() && now.isEmpty()) {
            return null;
        }
        Part part = newPart < 0 ? new Part(a.type(), oldPart) : new Part(b.type(), newPart);
        var field =
                matchings.computeIfAbsent(part, _ -> new FieldMatching(values)).compare(old, now);
        if (field == null) {
            return null;
        }
        String state =
                part.number() == 0 ? "state." : "components." + part.type().componentName(part.number()) + ".state.";
        ValueGap gap = field.gap();
        return new Mismatch(
                b,
                state + field.newName() + gap.path(),
                gap.old(),
                gap.now(),
                probe(a, oldPart, field.oldName(), gap),
                probe(b, newPart, field.newName(), gap));
    }

    private static @Nullable Probe probe(ActorState life, int part, String name, ValueGap gap) {
        return part < 0
                ? null
                : Probe.ofLife(
                        life,
                        name,
                        (actor, fields) ->
                                gap.finder().apply(fields.of(actor, part).get(name)));
    }

    /** The other type's component of the same name, or else the renamed one in the same place, or else -1. */
    private static int partLike(int part, ActorType type, ActorType other) {
        if (part == 0) {
            return 0;
        }
        int named = other.part(String.valueOf(type.componentName(part)));
        boolean renamed = named < 0 && part < other.parts() && type.part(String.valueOf(other.componentName(part))) < 0;
        return renamed ? part : named;
    }

    private @Nullable Mismatch metrics(Map<String, Double> old, Map<String, Double> now) {
        var names = new TreeSet<>(old.keySet());
        names.addAll(now.keySet());
        for (String name : names) {
            Double a = old.get(name);
            Double b = now.get(name);
            if (a == null || b == null || !values.options().same(a, b)) {
                return Mismatch.ofWorld(
                        "metrics." + name,
                        a,
                        b,
                        (world, _) -> world.metrics().values().get(name));
            }
        }
        return null;
    }

    private @Nullable Mismatch output(@Nullable Object old, @Nullable Object now) {
        ValueGap gap = values.inOutput(old, now);
        return gap == null
                ? null
                : Mismatch.ofWorld(
                        "output" + gap.path(),
                        gap.old(),
                        gap.now(),
                        (_, scripts) -> gap.finder().apply(scripts.data().output()));
    }

    private static @Nullable Mismatch stopped(@Nullable String old, @Nullable String now) {
        return Objects.equals(old, now) ? null : Mismatch.ofWorld("stopped", old, now, (world, _) -> world.stopped());
    }

    /** A pool that both sides ask equally often, and that refuses on one, is why the spawns after that differ. */
    private static @Nullable Mismatch shortage(Map<String, Long> old, Map<String, Long> now) {
        for (String refused :
                Stream.concat(now.keySet().stream(), old.keySet().stream()).toList()) {
            String spawned = refused.replaceFirst("\\.refused$", ".spawned");
            long was = old.getOrDefault(refused, 0L);
            long is = now.getOrDefault(refused, 0L);
            if (was != is
                    && !spawned.equals(refused)
                    && was + old.getOrDefault(spawned, 0L) == is + now.getOrDefault(spawned, 0L)) {
                return counts(Map.of(refused, was), Map.of(refused, is), TickComparison::countersOf);
            }
        }
        return null;
    }

    private static Map<String, Long> countersOf(World world) {
        return WorldSnapshot.countersOf(world.pools().reports());
    }

    /** Counts by their paths, where a missing one is 0. The line is sought on the side that has counted more. */
    private static @Nullable Mismatch counts(
            Map<String, Long> old, Map<String, Long> now, Function<World, Map<String, Long>> read) {
        for (String path :
                Stream.concat(now.keySet().stream(), old.keySet().stream()).toList()) {
            long was = old.getOrDefault(path, 0L);
            long is = now.getOrDefault(path, 0L);
            if (was != is) {
                Probe probe = Probe.ofWorld((world, _) -> read.apply(world).get(path));
                return new Mismatch(null, path, was, is, was > is ? probe : null, was > is ? null : probe);
            }
        }
        return null;
    }
}
