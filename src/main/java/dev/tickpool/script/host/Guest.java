package dev.tickpool.script.host;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.timer.Coroutine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The way back into scripts, for the host calls that need one. */
public interface Guest {
    /** Notes the object that now stands for the slot. */
    void objectMade(int handle, Object object);

    /** The actor as scripts see it, made if it has no object yet; null for null. */
    @Nullable
    Object objectOf(@Nullable Actor actor);

    default List<Object> objectsOf(Found found) {
        var objects = new ArrayList<>(found.size());
        for (int i = 0; i < found.size(); i++) {
            objects.add(objectOf(found.get(i)));
        }
        return objects;
    }

    /** Gives the function's result as scripts have it. */
    Object call(Object function, @Nullable Object... arguments);

    /** Calls a timer's callback, with {@code self} as its {@code this}. */
    void fire(Object callback, Object self);

    /** Gives what {@link Coroutine#resume} gives. */
    double resume(Object generator);

    void tell(Object listener, Actor actor, ReturnCause cause);

    /** The real {@code path} of what a CommonJS file requires, or else a {@code fault} that says why it has none. */
    Map<String, String> resolveRequire(String importer, String specifier);

    /** The function that the CommonJS file at this path is the body of. */
    Object compileCommonJs(String path);

    /** Whether the script whose call is under way lies in {@code node_modules}. */
    boolean isCalledByPackage();

    /** Where a script's function or class is written. */
    ScriptError.Place placeOf(Object function);

    /** The user's line whose call is under way. */
    ScriptError.Place caller();

    /** Notes why the world's test fails, unless an earlier reason is known. */
    void failTest(String message, ScriptError.Place place);

    /** The scripts' calls under way, innermost first, each as its function and place. */
    List<String> stack();

    /** The text, with the places of any error's stack in it as the user knows them. */
    String inUsersTerms(String text);
}
