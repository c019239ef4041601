package dev.tickpool.script;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.script.host.Guest;
import dev.tickpool.script.host.Host;
import java.util.BitSet;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One world's context, and the one way into it: whatever a script throws blows the world's fuse. */
final class Realm implements Guest {
    static final List<String> CAUSES = Words.all(ReturnCause.class);

    private final SharedEngine engine;
    private final Fuse fuse;
    private final Context context;
    private final Places places;
    private final BitSet objects = new BitSet();
    private final Value runtime;
    private final Value fire;
    private final Value resume;
    private final Value tellListener;

    Realm(SharedEngine engine, World world, Modules modules) {
        this.engine = engine;
        fuse = world.fuse();
        places = new Places(modules);
        context = engine.newContext(modules);
        context.getBindings("js").putMember("tickpoolHost", new Host(world, this));
        runtime = context.eval(engine.source("runtime", Modules.anchored("export * from \"./main.js\";")));
        fire = function("fire");
        resume = function("resume");
        tellListener = function("tellListener");
    }

    Context context() {
        return context;
    }

    /** One of those that the runtime's main module exports. */
    Value function(String name) {
        return runtime.getMember(name);
    }

    /** Evaluates a module, and gives its exports. An error that has no place of its own is put at {@code place}. */
    Value load(String name, String text, ScriptError.Place place) {
        try {
            Value exports = context.eval(engine.source(name, text));
            fuse.check();
            return exports;
        } catch (PolyglotException e) {
            throw blow(e).at(place);
        }
    }

    void run(Value function, @Nullable Object... arguments) {
        try {
            function.executeVoid(arguments);
        } catch (PolyglotException e) {
            throw blow(e);
        }
        fuse.check();
    }

    Value call(Value function, @Nullable Object... arguments) {
        try {
            Value result = function.execute(arguments);
            fuse.check();
            return result;
        } catch (PolyglotException e) {
            throw blow(e);
        }
    }

    boolean hasObject(Actor actor) {
        return objects.get(actor.handle());
    }

    void objectGone(Actor actor) {
        objects.clear(actor.handle());
    }

    @Override
    public void objectMade(int handle) {
        objects.set(handle);
    }

    @Override
    public void fire(Value task) {
        run(fire, task);
    }

    @Override
    public double resume(Value generator) {
        return call(resume, generator).asDouble();
    }

    @Override
    public void tell(Value listener, Actor actor, ReturnCause cause) {
        run(tellListener, listener, actor.handle(), CAUSES.get(cause.ordinal()));
    }

    @Override
    public ScriptError.Place placeOf(Value function) {
        return places.of(function.getSourceLocation());
    }

    Fuse.Blown blow(PolyglotException error) {
        Throwable thrown = error.isHostException() ? error.asHostException() : null;
        String reason = thrown instanceof Refusal refusal ? refusal.reason() : places.reason(error);
        Fuse.Blown blown;
        if (thrown instanceof StackOverflowError || reason.contains("Maximum call stack size exceeded")) {
            blown = fuse.blow("RangeError: the call stack overflowed: a function calls itself without end");
        } else if (thrown instanceof OutOfMemoryError || error.isResourceExhausted()) {
            blown = fuse.exhaust(Budget.OUT_OF_MEMORY);
        } else {
            blown = fuse.blow(reason);
        }
        return blown.located() ? blown : blown.at(places.of(error));
    }
}
