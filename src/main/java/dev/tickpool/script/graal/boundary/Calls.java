package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The members of one JavaScript object that are written in Java. Each is declared here once, by name and code. */
public final class Calls {
    /** The code of a function or a getter. */
    public interface Call {
        /**
         * Gives an int, a double, a Boolean, text, an array of texts, a script's value, a list of scripts' objects, or an object for the
         * runtime to hand back later.
         */
        @Nullable
        Object call(Arguments in);
    }

    sealed interface Member {}

    record Function(String name, int length, Call call) implements Member {}

    record Property(String name, Call getter, @Nullable Call setter) implements Member {}

    private final List<String> receiver;
    private final List<Member> members = new ArrayList<>();

    /**
     * @param receiver for the members of a class: paths into {@code this}, such as {@code $actor.$handle}, whose values
     *     come before the script's own arguments
     */
    public Calls(String... receiver) {
        this.receiver = List.of(receiver);
    }

    public Calls function(String name, Call call) {
        return function(name, 0, call);
    }

    /** With the {@code length} that the language's standard gives it. */
    public Calls function(String name, int length, Call call) {
        members.add(new Function(name, length, call));
        return this;
    }

    /** A function that gives undefined. */
    public Calls action(String name, Consumer<Arguments> action) {
        return function(name, givingUndefined(action));
    }

    public Calls property(String name, Call getter) {
        members.add(new Property(name, getter, null));
        return this;
    }

    public Calls property(String name, Call getter, Consumer<Arguments> setter) {
        members.add(new Property(name, getter, givingUndefined(setter)));
        return this;
    }

    List<String> receiver() {
        return receiver;
    }

    List<Member> members() {
        return members;
    }

    private static Call givingUndefined(Consumer<Arguments> action) {
        return in -> {
            action.accept(in);
            return Undefined.instance;
        };
    }
}
