package dev.tickpool.tool.audit.stale;

import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.tool.audit.life.FieldPath;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells where a script had kept an object, from the fields, statics and variables that it has just read. */
public final class ReferencePaths {
    private static final int READS_KEPT = 64;
    private static final int MOST_VISITS = 20_000;

    /** What has the reference, which decides the remedy. */
    public enum Form {
        PLAIN,
        ITEM,
        KEY,
        FUNCTION
    }

    /** The owner is the life whose field it is, and null for a static or a variable. */
    public record Location(@Nullable WatchedLife owner, FieldPath path, Form form, Object kept) {}

    private record Read(
            @Nullable Object holder,
            Object key,
            Object value,
            @Nullable WatchedLife reader,
            long tick) {}

    private record Step(Object value, FieldPath path, Form form) {}

    private final LifeIndex lives;
    private final ArrayDeque<Read> reads = new ArrayDeque<>();

    public ReferencePaths(LifeIndex lives) {
        this.lives = lives;
    }

    /** The holder is an actor's object, a component, a class or a scope; or null for an import. */
    public void read(@Nullable Object holder, Object key, @Nullable Object value) {
        if (value != null && Heap.isHolder(value)) {
            if (reads.size() == READS_KEPT) {
                reads.removeLast();
            }
            reads.push(new Read(holder, key, value, lives.running(), lives.tick()));
        }
    }

    /** Null if the running code had it all along, as a coroutine has its local variables. */
    public @Nullable Location of(Predicate<@Nullable Object> wanted) {
        for (Read read : reads) {
            if (read.tick() != lives.tick() || read.reader() != lives.running() || wanted.test(read.holder())) {
                continue;
            }
            LifeIndex.Part part = lives.partOf(read.holder());
            String prefix = part != null ? part.prefix() : staticsPrefix(read.holder());
            Location location =
                    within(part == null ? null : part.life(), FieldPath.of(prefix, read.key()), read.value(), wanted);
            if (location != null) {
                return location;
            }
        }
        return null;
    }

    /** Looks through all that the value holds, but not into other actors. */
    public @Nullable Location within(
            @Nullable WatchedLife owner, FieldPath path, Object value, Predicate<@Nullable Object> wanted) {
        var steps = new ArrayDeque<Step>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Step step = new Step(value, path, Form.PLAIN);
                step != null && seen.size() < MOST_VISITS;
                step = steps.poll()) {
            if (wanted.test(step.value())) {
                return new Location(owner, step.path(), step.form(), step.value());
            }
            if (Heap.isHolder(step.value()) && lives.partOf(step.value()) == null && seen.add(step.value())) {
                addSteps(step, steps);
            }
        }
        return null;
    }

    private static String staticsPrefix(@Nullable Object holder) {
        return holder != null && Closures.isFunction(holder) ? Closures.nameOf(holder) + "." : "";
    }

    private void addSteps(Step from, ArrayDeque<Step> steps) {
        Object holder = from.value();
        boolean inFunction = from.form() == Form.FUNCTION;
        Form form = Heap.isCollection(holder) && !inFunction ? Form.ITEM : from.form();
        Heap.cells(holder).forEach((key, value) -> {
            FieldPath path = inFunction ? from.path() : from.path().to(holder, key, lives::spell);
            if (key instanceof Heap.Entry entry && !entry.inSet()) {
                steps.add(new Step(entry.key(), path, inFunction ? form : Form.KEY));
            }
            steps.add(new Step(value, path, form));
        });
        Closures.captured(holder).forEach(value -> steps.add(new Step(value, from.path(), Form.FUNCTION)));
    }
}
