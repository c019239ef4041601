package dev.tickpool.tool.audit.leftover;

import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.tool.audit.life.LifeIndex;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a new object points to but does not own, such as a module's table. A fresh object would be given the same, with
 * whatever has become of it, so that is no leftover. It is all that can be reached from what constructors took from outside.
 */
final class SharedObjects {
    private final LifeIndex lives;
    private final Set<Object> known = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> unexplored = new ArrayDeque<>();

    SharedObjects(LifeIndex lives) {
        this.lives = lives;
    }

    void add(@Nullable Object value) {
        if (value != null && Heap.isHolder(value) && lives.partOf(value) == null && known.add(value)) {
            unexplored.add(value);
        }
    }

    boolean has(Object holder) {
        for (Object next = unexplored.poll(); next != null; next = unexplored.poll()) {
            Heap.cells(next).values().forEach(this::add);
            Closures.captured(next).forEach(this::add);
        }
        return known.contains(holder);
    }
}
