package dev.tickpool.engine.collision.contact;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.collision.shape.TargetGrid;
import dev.tickpool.engine.collision.shape.Targets;
import java.util.BitSet;
import java.util.List;

/**
 * The targets of all the types that collide with the same partners, as twenty kinds of shot do with the enemies. The first
 * of them to move loads the targets, and the others pass over those that have moved since.
 */
final class PartnerTargets {
    final List<ActorType> partners;
    final Targets targets = new Targets();
    final TargetGrid grid = new TargetGrid(targets);

    /** By a type's index. */
    private final BitSet loaded = new BitSet();

    private long loadedInMove = -1;
    private boolean gridIsBuilt;

    PartnerTargets(List<ActorType> partners) {
        this.partners = partners;
    }

    /** Sees that the targets include the actors of the wanted partners, none of which has made this move yet. */
    void load(BitSet wanted, long move) {
        if (loadedInMove == move && holdsAll(wanted)) {
            return;
        }
        loadedInMove = move;
        gridIsBuilt = false;
        targets.clear();
        loaded.clear();
        loaded.or(wanted);
        for (int i = 0; i < partners.size(); i++) {
            if (wanted.get(partners.get(i).index())) {
                targets.addAll(partners.get(i));
            }
        }
    }

    void fitGridTo(ActorType probing) {
        if (!gridIsBuilt || !grid.suits(probing)) {
            grid.build(probing);
            gridIsBuilt = true;
        }
    }

    private boolean holdsAll(BitSet wanted) {
        int index = wanted.nextSetBit(0);
        while (index >= 0 && loaded.get(index)) {
            index = wanted.nextSetBit(index + 1);
        }
        return index < 0;
    }
}
