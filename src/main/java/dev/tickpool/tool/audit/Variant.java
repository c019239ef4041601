package dev.tickpool.tool.audit;

import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.tool.audit.life.TypeField;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One way to play a scenario.
 *
 * @param carried the fields that a reused object takes into its next life; the others are put back for it
 * @param slotLookups the expressions whose table entries count as fields of the slot that they are for
 * @param freshTypes null to reuse every object; else the types that get a new one for each life
 */
record Variant(
        Predicate<TypeField> carried,
        Set<Witness.Lookup> slotLookups,
        @Nullable Set<String> freshTypes) {
    /** Objects are reused, but nothing is left in them. */
    static final Variant CLEAN = carrying(_ -> false, Set.of());

    static Variant carrying(Predicate<TypeField> fields, Set<Witness.Lookup> slotLookups) {
        return new Variant(fields, slotLookups, null);
    }

    static Variant fresh(Set<String> types) {
        return new Variant(_ -> false, Set.of(), Set.copyOf(types));
    }

    boolean isFresh(String type) {
        return freshTypes != null && freshTypes.contains(type);
    }

    boolean seeksStaleUses() {
        return freshTypes != null;
    }
}
