package dev.tickpool.engine.actor;

import java.util.Arrays;
import java.util.List;

/** Lives that were found in any order, to be read in spawn order. It is used again, and then allocates nothing. */
public final class Found {
    private static final int FEW = 24;

    private long[] ids = new long[16];
    private Actor[] actors = new Actor[16];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(Actor actor) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
            actors = Arrays.copyOf(actors, 2 * size);
        }
        ids[size] = actor.id();
        actors[size++] = actor;
    }

    public int size() {
        return size;
    }

    public Actor get(int index) {
        return actors[index];
    }

    public boolean stillLives(int index) {
        return actors[index].lives(ids[index]);
    }

    public List<Actor> toList() {
        return List.of(Arrays.copyOf(actors, size));
    }

    /** A Shell sort: in place, and a plain insertion sort for the few that a query mostly finds. */
    public void sort() {
        for (int gap = size <= FEW ? 1 : size / 3; ; gap = Math.max(1, gap * 4 / 9)) {
            for (int i = gap; i < size; i++) {
                insert(i, gap);
            }
            if (gap == 1) {
                return;
            }
        }
    }

    private void insert(int from, int gap) {
        long id = ids[from];
        if (ids[from - gap] < id) {
            return;
        }
        Actor actor = actors[from];
        int at = from;
        for (; at >= gap && ids[at - gap] > id; at -= gap) {
            ids[at] = ids[at - gap];
            actors[at] = actors[at - gap];
        }
        ids[at] = id;
        actors[at] = actor;
    }
}
