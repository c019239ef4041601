package dev.tickpool.job.audit;

import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells where a script had kept an object, from the fields, statics and variables that it has just read. */
final class Keepers {
    private static final int READS_KEPT = 64;
    private static final int MOST_VISITS = 20_000;

    /** What has the reference, which decides the remedy. */
    enum Form {
        PLAIN,
        ITEM,
        KEY,
        FUNCTION
    }

    /** The owner is the life whose field it is, and null for a static or a variable. */
    record Keeper(@Nullable Life owner, Path path, Form form, Object kept) {}

    private record Read(
            @Nullable Object holder,
            Object key,
            Object value,
            @Nullable Life reader,
            long tick) {}

    private record Step(Object value, Path path, Form form) {}

    private final Census census;
    private final ArrayDeque<Read> reads = new ArrayDeque<>();

    Keepers(Census census) {
        this.census = census;
    }

    /** The holder is an actor's object, a component, a class or a scope; or null for an import. */
    void read(@Nullable Object holder, Object key, @Nullable Object value) {
        if (value != null && Heap.isHolder(value)) {
            if (reads.size() == READS_KEPT) {
                reads.removeLast();
            }
            reads.push(new Read(holder, key, value, census.running(), census.tick()));
        }
    }

    /** Null if the running code had it all along, as a coroutine has its local variables. */
    @Nullable
    Keeper of(Predicate<@Nullable Object> wanted) {
        for (Read read : reads) {
            if (read.tick() != census.tick() || read.reader() != census.running() || wanted.test(read.holder())) {
                continue;
            }
            Census.Part part = census.partOf(read.holder());
            String prefix = part != null ? part.prefix() : staticsPrefix(read.holder());
            Keeper keeper =
                    within(part == null ? null : part.life(), Path.of(prefix, read.key()), read.value(), wanted);
            if (keeper != null) {
                return keeper;
            }
        }
        return null;
    }

    /** Looks through all that the value holds, but not into other actors. */
    @Nullable
    Keeper within(@Nullable Life owner, Path path, Object value, Predicate<@Nullable Object> wanted) {
        var steps = new ArrayDeque<Step>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Step step = new Step(value, path, Form.PLAIN);
                step != null && seen.size() < MOST_VISITS;
                step = steps.poll()) {
            if (wanted.test(step.value())) {
                return new Keeper(owner, step.path(), step.form(), step.value());
            }
            if (Heap.isHolder(step.value()) && census.partOf(step.value()) == null && seen.add(step.value())) {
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
            Path path = inFunction ? from.path() : from.path().to(holder, key, census::spell);
            if (key instanceof Heap.Entry entry && !entry.inSet()) {
                steps.add(new Step(entry.key(), path, inFunction ? form : Form.KEY));
            }
            steps.add(new Step(value, path, form));
        });
        Closures.captured(holder).forEach(value -> steps.add(new Step(value, from.path(), Form.FUNCTION)));
    }
}
