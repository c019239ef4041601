package dev.tickpool.script.graal.taps;

import dev.tickpool.script.graal.CallStack.Call;
import org.jspecify.annotations.Nullable;

/**
 * Is told what the users' scripts of one world do, just before they do it. Values are the scripts' own, to be looked
 * into with {@link Heap}, and a key is one that {@link Heap#cells} would give. A holder is an object, or the scope of a
 * variable that a closure or a module keeps.
 */
public interface Witness {
    Witness NONE = new Witness() {};

    /** What a value is read for. */
    enum Purpose {
        /** To be worked with, kept or passed on. */
        VALUE,
        /** Only to reach a member of it, as {@code a.b} in {@code a.b.c}. */
        STEP,
        /** To be called. */
        METHOD
    }

    /**
     * An expression that reads or writes under a computed key, such as {@code alerted[i]} or {@code seen.get(i)}.
     *
     * @param length of its text, which tells {@code grid[i]} from {@code grid[i][j]}
     * @param table what the script calls the object that it indexes
     */
    record Lookup(Call site, int length, String table, boolean writes) {}

    /** An actor's object has been made, and its class's own constructor is still to run. */
    default void made(int handle, Object object) {}

    default void read(Object holder, Object key, Purpose purpose, Call site) {}

    /** The value is null for a {@code delete}, and for {@code ++} and {@code --} on a variable. */
    default void write(Object holder, Object key, @Nullable Object value, Call site) {}

    /** A read or a write under a computed key. For an element, {@link #read} or {@link #write} follows. */
    default void lookedUp(Object table, Object key, Lookup lookup) {}

    /** A variable of another module has been read. */
    default void imported(String name, Object value, Call site) {}

    /** A value is an argument of a method, or with no receiver the operand of {@code ===} or of an object's {@code ...}. */
    default void passed(@Nullable Object receiver, String method, Object value, Call site) {}

    /** The runtime takes this object as a point or as an actor, perhaps because a script has handed it over. */
    default void consulted(Object object) {}

    /** A call or an assignment begins. Whatever a script changes, it changes inside one. */
    default void enter(Call site) {}

    default void leave() {}

    /** The body of one of the users' functions begins, with that receiver as {@code this}. */
    default void enterFunction(Object function, Object receiver) {}

    default void leaveFunction() {}
}
