package dev.tickpool.script;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.script.graal.CallStack;
import dev.tickpool.script.graal.ExactPower;
import dev.tickpool.script.graal.ModuleSource;
import dev.tickpool.script.graal.boundary.ScriptFunctions;
import dev.tickpool.script.graal.taps.Tapping;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.script.host.Guest;
import dev.tickpool.script.host.Host;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** One world's context, and the one way into it: whatever a script throws blows the world's fuse. */
final class Realm implements Guest {
    static final List<String> CAUSES = Words.all(ReturnCause.class);

    private static final String MAIN = Modules.anchored("export * from \"./main.js\";");

    private final List<ModuleSource> loaded = new ArrayList<>();
    private final Fuse fuse;
    private final Context context;
    private final Modules modules;
    private final Places places;
    private final ScriptFunctions functions;
    private final Object runtime;
    private final Object construct;
    private final Object noPromise;
    private final Object resume;
    private final Object tellListener;
    /** By handle. */
    private @Nullable Object[] objects = {};

    private Witness witness = Witness.NONE;

    private BiConsumer<String, ScriptError.Place> testFailures = (_, _) -> {};

    Realm(SharedEngine engine, World world, Modules modules) {
        fuse = world.fuse();
        this.modules = modules;
        places = new Places(modules);
        context = engine.newContext(modules);
        context.initialize("js");
        context.enter();
        try {
            ExactPower.install();
            functions = new ScriptFunctions();
            engine.hostFunctions().define("tickpoolHost", Host.of(world, this));
            runtime = evaluate("runtime", MAIN);
        } finally {
            context.leave();
        }
        construct = function("construct");
        noPromise = function("noPromise");
        resume = function("resume");
        tellListener = function("tellListener");
        modules.runCommonJsWith(this::exportNamesOf);
    }

    Context context() {
        return context;
    }

    /** One of those that the runtime's main module exports. */
    Object function(String name) {
        return ScriptFunctions.member(runtime, name);
    }

    /** Evaluates a module, and gives its exports. An error that has no place of its own is put at {@code place}. */
    Object load(String name, String text, ScriptError.Place place) {
        try {
            Object exports = evaluate(name, text);
            fuse.check();
            return exports;
        } catch (PolyglotException e) {
            throw blow(e).at(place);
        }
    }

    /** All that {@link #load} has been given. */
    List<ModuleSource> loaded() {
        return loaded;
    }

    private Object evaluate(String name, String text) {
        loaded.add(ModuleSource.of(name, text));
        return functions.evaluate(loaded.getLast());
    }

    @Override
    public Object call(Object function, @Nullable Object... arguments) {
        try {
            Object result = functions.call(function, arguments);
            fuse.check();
            return result;
        } catch (PolyglotException e) {
            throw blow(e);
        }
    }

    boolean hasObject(Actor actor) {
        return actor.handle() < objects.length && objects[actor.handle()] != null;
    }

    void objectGone(Actor actor) {
        objects[actor.handle()] = null;
    }

    @Override
    public void objectMade(int handle, Object object) {
        if (handle >= objects.length) {
            objects = Arrays.copyOf(objects, handle + handle / 2 + 16);
        }
        objects[handle] = object;
        witness.made(handle, object);
    }

    @Override
    public @Nullable Object objectOf(@Nullable Actor actor) {
        return actor == null ? null : hasObject(actor) ? objects[actor.handle()] : call(construct, actor.handle());
    }

    @Override
    public void fire(Object callback, Object self) {
        try {
            Object result = functions.callOn(self, callback);
            fuse.check();
            if (result != null) {
                call(noPromise, result, callback, "a timer's callback");
            }
        } catch (PolyglotException e) {
            throw blow(e);
        }
    }

    @Override
    public double resume(Object generator) {
        return ((Number) call(resume, generator)).doubleValue();
    }

    @Override
    public void tell(Object listener, Actor actor, ReturnCause cause) {
        call(tellListener, listener, actor.handle(), CAUSES.get(cause.ordinal()));
    }

    @Override
    public Map<String, String> resolveRequire(String importer, String specifier) {
        try {
            return Map.of("path", modules.resolveRequire(importer, specifier));
        } catch (InputError fault) {
            return Map.of("fault", fault.reason());
        }
    }

    @Override
    public Object compileCommonJs(String path) {
        return functions.evaluateWithin(ModuleSource.ofScript(
                path, Objects.requireNonNull(modules.at(path)).function()));
    }

    @Override
    public boolean isCalledByPackage() {
        CallStack.Call call = CallStack.innermost(path -> modules.at(path) != null);
        return call != null && FilePaths.isInPackage(call.path());
    }

    private List<String> exportNamesOf(String path) {
        String names = call(function("exportNamesOf"), path).toString();
        return Documents.json(names, null, DocumentLimits.NONE).items().stream()
                .map(Node::text)
                .toList();
    }

    @Override
    public ScriptError.Place placeOf(Object function) {
        return places.of(context.asValue(function).getSourceLocation());
    }

    @Override
    public String inUsersTerms(String text) {
        return places.inUsersTerms(text);
    }

    void tell(Witness newWitness) {
        witness = newWitness;
        Tapping.tell(witness);
    }

    ScriptError.Place placeOf(CallStack.Call site) {
        return places.of(site);
    }

    @Override
    public List<String> stack() {
        return places.stack();
    }

    @Override
    public ScriptError.Place caller() {
        return places.ofCaller();
    }

    void onTestFailure(BiConsumer<String, ScriptError.Place> listener) {
        testFailures = listener;
    }

    @Override
    public void failTest(String message, ScriptError.Place place) {
        testFailures.accept(message, place);
    }

    /**
     * As {@link #call}, for a test's own code. The engine is in the middle of nothing then, so what that code throws
     * fails the test and leaves the world whole, to be looked at.
     *
     * @return null if it threw
     */
    @Nullable
    Object callTest(Object function) {
        try {
            return functions.call(function);
        } catch (PolyglotException e) {
            if (e.isCancelled() || e.isResourceExhausted() || e.isInternalError() || fuse.hasBlown()) {
                throw blow(e);
            }
            failTest(reasonOf(e), places.of(e));
            return null;
        }
    }

    private String reasonOf(PolyglotException error) {
        return error.isHostException() && error.asHostException() instanceof Refusal refusal
                ? refusal.reason()
                : places.reason(error);
    }

    Fuse.Blown blow(PolyglotException error) {
        Throwable thrown = error.isHostException() ? error.asHostException() : null;
        String reason = reasonOf(error);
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
