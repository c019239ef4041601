package dev.tickpool.engine.actor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lives in spawn order. Ids only rise, so adding is appending and finding is a binary search. An ended life is not
 * taken out at once, but swept out later with others, which makes a return cost nothing here.
 */
public final class Roster {
    private long[] ids = {};
    private Actor[] actors = {};
    private int first;
    private int end;

    public void add(Actor actor) {
        if (end == ids.length) {
            sweep();
            if (end >= ids.length / 2) {
                ids = Arrays.copyOf(ids, 2 * end + 8);
                actors = Arrays.copyOf(actors, ids.length);
            }
        }
        ids[end] = actor.id();
        actors[end++] = actor;
    }

    public @Nullable Actor find(long id) {
        int at = Arrays.binarySearch(ids, first, end, id);
        return at >= 0 && actors[at].lives(id) ? actors[at] : null;
    }

    /** The oldest active actor that is not held. */
    public @Nullable Actor oldestFree(Holds holds) {
        // The held ones that were passed move up behind it, so that no ended life is ever passed twice.
        int held = 0;
        int at = first;
        for (; at < end; at++) {
            if (actors[at].lives(ids[at])) {
                if (!holds.holds(actors[at])) {
                    break;
                }
                ids[first + held] = ids[at];
                actors[first + held++] = actors[at];
            }
        }
        System.arraycopy(ids, first, ids, at - held, held);
        System.arraycopy(actors, first, actors, at - held, held);
        first = at - held;
        return at < end ? actors[at] : null;
    }

    /** The action must not spawn. */
    public void forEach(Consumer<Actor> action) {
        sweep();
        for (int at = 0; at < end; at++) {
            action.accept(actors[at]);
        }
    }

    /** Up to {@code limit} of the wanted actors whose ids are above {@code after}. */
    public List<Actor> page(long after, int limit, Predicate<Actor> wanted) {
        int found = Arrays.binarySearch(ids, first, end, after);
        var page = new ArrayList<Actor>();
        for (int at = found >= 0 ? found + 1 : -found - 1; at < end && page.size() < limit; at++) {
            if (actors[at].lives(ids[at]) && wanted.test(actors[at])) {
                page.add(actors[at]);
            }
        }
        return page;
    }

    private void sweep() {
        int kept = 0;
        for (int at = first; at < end; at++) {
            if (actors[at].lives(ids[at])) {
                if (kept != at) {
                    ids[kept] = ids[at];
                    actors[kept] = actors[at];
                }
                kept++;
            }
        }
        first = 0;
        end = kept;
    }
}
