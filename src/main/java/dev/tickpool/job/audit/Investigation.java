package dev.tickpool.job.audit;

import static java.util.stream.Collectors.toMap;

import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.job.Outcome;
import dev.tickpool.job.SeedError;
import dev.tickpool.job.audit.Difference.Leaf;
import dev.tickpool.job.audit.Finding.Kind;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The audit of one seed.
 *
 * <p>Once the two runs part, every later difference may be a mere consequence. So only the first is trusted: it is
 * traced to one type, reported, and then cancelled by letting the fresh run keep the same state. The runs start again,
 * and agree until the next fault.
 */
final class Investigation {
    private static final int MOST_FINDINGS_IN_ONE_FIELD = 5;

    private final long seed;
    private final long ticks;
    private final Bench bench;
    private final Map<String, TypeSpec> types;
    private final Map<Finding.Subject, Finding> findings = new LinkedHashMap<>();
    private final Lookout lookout;
    private final Set<String> freshTypes = new TreeSet<>();

    /** A kept object may point back at the script object that it came from, which makes the runs differ by itself. */
    private final Set<String> typesKeepingObjects = new HashSet<>();

    private WorldSpec spec;

    Investigation(WorldSpec spec, long ticks, Bench bench) {
        this.spec = spec;
        this.ticks = ticks;
        this.bench = bench;
        seed = spec.seed();
        types = spec.types().stream().collect(toMap(TypeSpec::name, type -> type));
        lookout = new Lookout(types, seed, this::add);
        freshTypes.addAll(types.keySet());
    }

    AuditReport report() {
        var outcome = bench.attempt(this::investigate);
        var neverReused = types.values().stream()
                .filter(type -> type.poolable() && Lockstep.isScripted(type))
                .map(TypeSpec::name)
                .filter(type -> !lookout.wasReused(type));
        return new AuditReport(
                findings.values().stream()
                        .sorted(Comparator.comparingLong(Finding::tick))
                        .toList(),
                neverReused.sorted().toList(),
                outcome instanceof Outcome.Failed(String error) ? List.of(new SeedError(seed, error)) : List.of());
    }

    private Investigation investigate() {
        for (var difference = nextDifference(); difference != null; difference = nextDifference()) {
            trace(difference);
        }
        return this;
    }

    private @Nullable Difference nextDifference() {
        return new Lockstep(spec, freshTypes, bench).firstDifference(ticks, lookout::watch);
    }

    /** Each call keeps another field or drops a type from the fresh ones, so the investigation ends. */
    private void trace(Difference difference) {
        var suspects = freshTypes.stream()
                .sorted(Comparator.comparing(
                                (String type) -> newborn(difference, type).isEmpty())
                        .thenComparing(type -> !lookout.wasReused(type)))
                .toList();
        if (suspects.isEmpty()) {
            throw new IllegalStateException("Two runs of one scenario differ: " + difference.symptom());
        }
        for (String type : suspects) {
            var own = alone(type, spec, difference.tick());
            if (own != null) {
                blame(type, own);
                return;
            }
        }
        // It takes several types together.
        blame(suspects.getFirst(), difference);
    }

    private @Nullable Difference alone(String type, WorldSpec world, long lastTick) {
        return new Lockstep(world, Set.of(type), bench).firstDifference(lastTick, (reused, fresh) -> {});
    }

    private void blame(String type, Difference difference) {
        var leaves = newborn(difference, type);
        var roots = leaves.stream().map(leaf -> field(leaf).root()).distinct().toList();
        var causes = roots.stream()
                .filter(root -> roots.size() == 1 || differsByItself(type, root, roots, difference.tick()))
                .toList();
        var leaked = causes.isEmpty() ? roots : causes;
        if (leaked.isEmpty() || keeps(type).containsAll(leaked)) {
            freshTypes.remove(type);
            if (!lookout.wasMistaken(type) && !typesKeepingObjects.contains(type)) {
                add(hiddenState(type, difference));
            }
            return;
        }
        for (String root : leaked) {
            var inside = leaves.stream()
                    .filter(leaf -> field(leaf).root().equals(root))
                    .toList();
            byField(inside).stream()
                    .limit(MOST_FINDINGS_IN_ONE_FIELD)
                    .forEach(leaf -> add(leakedField(leaf, difference.tick())));
            if (inside.stream().anyMatch(leaf -> field(leaf).isNested())) {
                typesKeepingObjects.add(type);
            }
        }
        spec = Keeping.add(spec, type, leaked);
    }

    /** A field that is merely worked out from a leaked one agrees again once the others are kept. */
    private boolean differsByItself(String type, String root, List<String> roots, long tick) {
        var others = roots.stream().filter(other -> !other.equals(root)).toList();
        var difference = alone(type, Keeping.add(spec, type, others), tick);
        return difference != null
                && newborn(difference, type).stream()
                        .anyMatch(leaf -> field(leaf).root().equals(root));
    }

    private List<Leaf> byField(List<Leaf> leaves) {
        var first = new LinkedHashMap<String, Leaf>();
        leaves.stream()
                .sorted(Comparator.comparing(leaf -> !leaf.path().matches("(?s).*\\.(length|size)")))
                .forEach(leaf -> first.putIfAbsent(field(leaf).name(), leaf));
        return List.copyOf(first.values());
    }

    private Finding leakedField(Leaf leaf, long tick) {
        var field = field(leaf);
        String message = "At the start of a life, " + leaf.describe() + ". Reset it in onSpawnFromPool, or add '"
                + field.root() + "' to the type's keeps if it is meant to persist.";
        return new Finding(
                Kind.LEAKED_FIELD,
                leaf.type(),
                field.name(),
                leaf.path(),
                tick,
                seed,
                Values.data(leaf.reused()),
                Values.data(leaf.fresh()),
                message);
    }

    private Finding hiddenState(String type, Difference difference) {
        String message = "Reusing " + type + " objects changes the results: " + difference.symptom()
                + ". Look for a #private field or a closure that outlasts a life, or a reference to a " + type
                + " that is kept in one.";
        return new Finding(Kind.HIDDEN_STATE, type, null, null, difference.tick(), seed, null, null, message);
    }

    private void add(Finding finding) {
        findings.putIfAbsent(finding.subject(), finding);
    }

    private static List<Leaf> newborn(Difference difference, String type) {
        return difference.leaves().stream()
                .filter(leaf -> leaf.newborn() && leaf.type().equals(type))
                .toList();
    }

    private Field field(Leaf leaf) {
        return Field.at(leaf.path(), Objects.requireNonNull(types.get(leaf.type())));
    }

    private List<String> keeps(String type) {
        return spec.types().stream()
                .filter(candidate -> candidate.name().equals(type))
                .flatMap(found -> found.keeps().stream())
                .toList();
    }
}
