package dev.tickpool.engine.actor;

import dev.tickpool.engine.error.Refusal;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every channel that a type declares or that any of its lives has been given. The sets only grow, so the pairs of types
 * that may collide need not be found anew for each life.
 */
public final class UsedChannels {
    /** Bounds the sets in a world that keeps making up names. */
    private static final int MOST_NAMES = 4096;

    private final String type;
    private final Runnable onChange;
    private final Set<String> on = new HashSet<>();
    private final Set<String> hits = new HashSet<>();
    private final Set<String> blockedBy = new HashSet<>();
    private final Set<String> names = new HashSet<>();
    private boolean varied;

    UsedChannels(String type, @Nullable Channels declared, Runnable onChange) {
        this.type = type;
        this.onChange = onChange;
        if (declared != null) {
            add(declared);
        }
    }

    /** Those that its lives may be on. Like the other sets, it has no order. */
    public Set<String> on() {
        return Collections.unmodifiableSet(on);
    }

    public Set<String> hits() {
        return Collections.unmodifiableSet(hits);
    }

    /** Those in any of the three roles. */
    public Set<String> names() {
        return Collections.unmodifiableSet(names);
    }

    /** False as long as every life has had just the type's values. */
    public boolean varied() {
        return varied;
    }

    boolean mayBeBlocked() {
        return !blockedBy.isEmpty();
    }

    boolean mayBeBlockedBy(UsedChannels other) {
        return !Collections.disjoint(blockedBy, other.on);
    }

    /** Takes in values that differ from the type's. */
    void include(Channels given) {
        boolean known = on.contains(given.channel())
                && hits.containsAll(given.hits())
                && blockedBy.containsAll(given.blockedBy());
        if (!known) {
            requireRoomFor(given);
            add(given);
        }
        if (!known || !varied) {
            varied = true;
            onChange.run();
        }
    }

    private void requireRoomFor(Channels given) {
        Set<String> added = namesIn(given);
        added.removeIf(names::contains);
        if (!added.isEmpty() && names.size() + added.size() > MOST_NAMES) {
            throw Refusal.invalid("the lives of " + type + " may use at most " + MOST_NAMES
                    + " different channels between them: use the same names again");
        }
    }

    private void add(Channels given) {
        on.add(given.channel());
        hits.addAll(given.hits());
        blockedBy.addAll(given.blockedBy());
        names.addAll(namesIn(given));
    }

    private static Set<String> namesIn(Channels given) {
        var all = new HashSet<>(given.hits());
        all.addAll(given.blockedBy());
        all.add(given.channel());
        return all;
    }
}
