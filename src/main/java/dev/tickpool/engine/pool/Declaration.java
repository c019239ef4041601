package dev.tickpool.engine.pool;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.spec.PoolSpec;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one name stands for: a world pool, the pools that all owners of a type have under that name, or no pool at all. */
final class Declaration {
    /** Who has the pools. */
    enum Scope {
        WORLD,
        OWNER,
        /** The type is not poolable: each spawn creates a slot, and each return destroys it. */
        NONE
    }

    final Scope scope;
    final Counters total = new Counters(null);
    final Set<Pool> pools = new LinkedHashSet<>();
    final int origin;
    ActorType type;
    /** As the user gave it. */
    PoolSpec asked;
    /** As it is in force. */
    PoolSpec spec;
    /** A slot that never lives, and takes the calls of script objects that have lost theirs. */
    @Nullable
    Actor ghost;

    Declaration(Scope scope, ActorType type, PoolSpec asked, PoolSpec spec, int origin) {
        this.scope = scope;
        this.type = type;
        this.asked = asked;
        this.spec = spec;
        this.origin = origin;
    }

    /** A pool that grows only because it is being sized stands in for a prewarmed one, and scripts may rely on that. */
    boolean warmsWhatItGrows() {
        return asked.whenEmpty() != PoolSpec.WhenEmpty.GROW && spec.whenEmpty() == PoolSpec.WhenEmpty.GROW;
    }
}
