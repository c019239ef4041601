package dev.tickpool.engine.actor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lives in spawn order. Ids only rise, so adding is appending and finding is a binary search. An ended life is not
 * taken out at once, but swept out later with others, which makes a return cost nothing here. It holds
 * handles, since storing a reference in a large, old array costs the collector more than the rest of an add.
 */
public final class Roster {
    /** Is told where a life's body is: in this row of the type with this index. */
    public interface BodyVisitor {
        void visit(long id, int typeIndex, int row);
    }

    private final Handles slots;
    private long[] ids = {};
    private int[] handles = {};
    private int first;
    private int end;

    Roster(Handles slots) {
        this.slots = slots;
    }

    public void add(Actor actor) {
        if (end == ids.length) {
            sweep();
            if (end >= ids.length / 2) {
                ids = Arrays.copyOf(ids, 2 * end + 8);
                handles = Arrays.copyOf(handles, ids.length);
            }
        }
        ids[end] = actor.id();
        handles[end++] = actor.handle();
    }

    public @Nullable Actor find(long id) {
        int at = Arrays.binarySearch(ids, first, end, id);
        return at >= 0 && lives(at) ? actor(at) : null;
    }

    /** The oldest active actor that is not held. */
    public @Nullable Actor oldestFree(Holds holds) {
        // The held ones that were passed move up behind it, so that no ended life is ever passed twice.
        int held = 0;
        int at = first;
        for (; at < end; at++) {
            if (lives(at)) {
                if (!holds.holds(actor(at))) {
                    break;
                }
                ids[first + held] = ids[at];
                handles[first + held++] = handles[at];
            }
        }
        System.arraycopy(ids, first, ids, at - held, held);
        System.arraycopy(handles, first, handles, at - held, held);
        first = at - held;
        return at < end ? actor(at) : null;
    }

    /** The action must not spawn. */
    public void forEach(Consumer<Actor> action) {
        sweep();
        for (int at = 0; at < end; at++) {
            action.accept(actor(at));
        }
    }

    /** Reads only arrays, where {@link #forEach} would miss the cache for each actor. The visitor must not spawn. */
    public void forEachBody(BodyVisitor visitor) {
        sweep();
        for (int at = 0; at < end; at++) {
            visitor.visit(ids[at], slots.typeIndex(handles[at]), slots.row(handles[at]));
        }
    }

    /** Up to {@code limit} of the wanted actors whose ids are above {@code after}. */
    public List<Actor> page(long after, int limit, Predicate<Actor> wanted) {
        int found = Arrays.binarySearch(ids, first, end, after);
        var page = new ArrayList<Actor>();
        for (int at = found >= 0 ? found + 1 : -found - 1; at < end && page.size() < limit; at++) {
            if (lives(at) && wanted.test(actor(at))) {
                page.add(actor(at));
            }
        }
        return page;
    }

    private boolean lives(int at) {
        return slots.lives(handles[at], ids[at]);
    }

    private Actor actor(int at) {
        return slots.actor(handles[at]);
    }

    private void sweep() {
        int kept = 0;
        for (int at = first; at < end; at++) {
            if (lives(at)) {
                ids[kept] = ids[at];
                handles[kept++] = handles[at];
            }
        }
        first = 0;
        end = kept;
    }
}
