package dev.tickpool.engine.actor;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** A world's slots by their handles, with the life that is in each. */
final class Handles {
    private final Deque<Integer> free = new ArrayDeque<>();
    private Actor[] actors = {};
    /** 0 while idle. Each actor knows its own too, but here a cache line answers for eight of them. */
    private long[] lives = {};
    /** The index of each slot's type and its row, so that a pass over bodies need not visit the actors. */
    private long[] places = {};

    private int issued;

    Actor create(ActorType type, int poolIndex) {
        int handle = free.isEmpty() ? issued++ : free.pop();
        if (handle == actors.length) {
            actors = Arrays.copyOf(actors, handle + handle / 2 + 16);
            lives = Arrays.copyOf(lives, actors.length);
            places = Arrays.copyOf(places, actors.length);
        }
        actors[handle] = type.newActor(handle, poolIndex);
        places[handle] = (long) type.index() << Integer.SIZE | actors[handle].row();
        return actors[handle];
    }

    void free(int handle) {
        free.push(handle);
    }

    Actor actor(int handle) {
        return actors[handle];
    }

    int typeIndex(int handle) {
        return (int) (places[handle] >> Integer.SIZE);
    }

    int row(int handle) {
        return (int) places[handle];
    }

    void begin(int handle, long id) {
        lives[handle] = id;
    }

    void end(int handle) {
        lives[handle] = 0;
    }

    boolean lives(int handle, long id) {
        return lives[handle] == id;
    }

    int inUse() {
        return issued - free.size();
    }
}
