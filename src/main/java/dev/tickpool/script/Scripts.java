package dev.tickpool.script;

import static dev.tickpool.script.graal.boundary.ScriptFunctions.member;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.ComponentSpec;
import dev.tickpool.engine.spec.TestSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.script.graal.CallStack;
import dev.tickpool.script.graal.coverage.StatementCounter;
import dev.tickpool.script.graal.stepper.Stepper;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.script.host.JsonText;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** One world's scripts: it loads them, and guards all that is done while they may run. */
public final class Scripts implements AutoCloseable {
    /** The texts of the modules that each type gets a copy of. */
    private static final Map<String, String> ANCHORED = new ConcurrentHashMap<>();

    /** A copy of Body takes a millisecond to load. Further types without a script share one, and are slower to read. */
    private static final int SCRIPTLESS_TYPES_FITTED = 100;

    private final SharedEngine engine;
    private final World world;
    private final Modules modules = new Modules();
    private final Realm realm;
    private final ScriptData data;
    private final ScriptMirror mirror;
    private final Budget budget;
    private final @Nullable ScriptTest test;
    private int scriptlessTypes;

    public Scripts(SharedEngine engine, World world) {
        this.engine = engine;
        this.world = world;
        realm = new Realm(engine, world, modules);
        data = new ScriptData(realm, world.limits().outputValues());
        mirror = new ScriptMirror(realm, data);
        budget = new Budget(world, realm.context());
        TestSpec spec = world.spec().test();
        test = spec == null ? null : new ScriptTest(spec, world, realm);
    }

    /**
     * Does work that may run scripts, within the world's budget.
     *
     * @throws ScriptError if a script fails or passes a limit, now or before
     */
    public <T extends @Nullable Object> T guard(Supplier<T> work) {
        try {
            world.fuse().renew();
            T result = watched(work);
            world.fuse().check();
            return result;
        } catch (Fuse.Blown blown) {
            throw errorOf(world, blown);
        }
    }

    public void setBudget(Duration cpu, long allocationBytes) {
        budget.set(cpu, allocationBytes);
    }

    /** Null if the world plays none. */
    public @Nullable ScriptTest test() {
        return test;
    }

    /** How often each line of the user's own files has run, by file and line. The engine must be a counting one. */
    public Map<String, Map<Integer, Long>> lineCounts() {
        var counts = new HashMap<String, Map<Integer, Long>>();
        guard(() -> engine.statementCounts(this::isOwn)).forEach((statement, count) -> {
            ScriptError.Place place = realm.placeOf(statement.start());
            if (place.script() != null && place.line() > 0) {
                counts.computeIfAbsent(place.script(), _ -> new HashMap<>()).merge(place.line(), count, Math::max);
            }
        });
        return counts;
    }

    /** The engine also knows other worlds' files, even of the same name. */
    private boolean isOwn(StatementCounter.Statement statement) {
        UserModule module = modules.at(statement.start().path());
        return module != null && module.loaded().anyMatch(statement.code()::equals);
    }

    /** A new reader, with an allowance of its own. */
    public Fields fields() {
        return new Fields(realm, data.fieldReader());
    }

    public ScriptMethods methods() {
        return new ScriptMethods(realm, data);
    }

    public ScriptData data() {
        return data;
    }

    /** The user's line whose call into the engine is under way, if any is. It walks the stack, so it is not cheap. */
    public ScriptError.Place caller() {
        return realm.caller();
    }

    /** Has the witness told of all that scripts do from now on, if the engine is a tapped one. Call it under guard. */
    public void tell(Witness witness) {
        realm.tell(witness);
    }

    /** The user's own place for a site that a witness was given. */
    public ScriptError.Place placeOf(CallStack.Call site) {
        return realm.placeOf(site);
    }

    public boolean isInPackage(CallStack.Call site) {
        return FilePaths.isInPackage(site.path());
    }

    /** The world must have its engine to itself. The listener runs on its thread, which stands still until it answers. */
    public Debugging debug(Function<Stepper.Halt, Stepper.Resume> listener) {
        return new Debugging(realm.context().getEngine(), world, modules, budget, listener);
    }

    public void setInput(@Nullable Object input) {
        realm.call(realm.function("setInput"), JsonText.of(input));
    }

    /** Adds files, or replaces them for whatever is loaded from now on; true if any is new or changed. */
    public boolean putFiles(Map<String, String> files) {
        boolean changed = false;
        for (Map.Entry<String, String> file : files.entrySet()) {
            changed |= modules.put(file.getKey(), file.getValue());
        }
        budget.excuse(() -> modules.compile(files));
        return changed;
    }

    /** Has a file evaluated again when it is next loaded, so that it sees the new files that it imports. */
    public void reload(String file) {
        modules.renew(file);
    }

    /** Adds a type that has no code yet. */
    public ActorType define(TypeSpec spec) {
        world.fuse().renew();
        ActorType type = world.define(spec, mirror);
        List<String> components =
                spec.components().stream().map(ComponentSpec::name).toList();
        Map<String, Object> known =
                Map.of("name", spec.name(), "fields", spec.fields(), "components", components, "keeps", spec.keeps());
        realm.call(realm.function("defineType"), type.index(), JsonText.of(known), type.scripted(), type.bare());
        if (!type.scripted() && ++scriptlessTypes <= SCRIPTLESS_TYPES_FITTED) {
            fit(type, null, spec.fields().keySet().toString());
        }
        return type;
    }

    public Behaviour load(ActorType type, int part, Code.ScriptFile script) {
        return load(type, part, script.path(), Modules.pathOf(script.path()));
    }

    public Behaviour load(ActorType type, int part, Code.ScriptText script) {
        return load(type, part, script.label(), modules.putInline(script.label(), script.text()));
    }

    /** Keeps the code of all that has been loaded for the next world with the same scripts. */
    public void shareCode() {
        engine.keep(realm.loaded(), modules.texts());
    }

    @Override
    public void close() {
        if (!budget.cancelled()) {
            realm.context().close(true);
        }
    }

    static ScriptError errorOf(World world, Fuse.Blown blown) {
        Actor running = world.holds().running();
        // A script that is cancelled on its way into or out of the engine leaves no frame to point at.
        String script = running == null ? null : onlyScriptOf(running.type());
        blown.at(new ScriptError.Place(script, 0, 0, List.of()));
        return blown.toError(world.clock().tick(), running == null ? null : running.culprit());
    }

    /** Null if it has several, since any of them may have been running. */
    private static @Nullable String onlyScriptOf(ActorType type) {
        var scripts = new HashSet<String>();
        for (int part = 0; part < type.parts(); part++) {
            switch (type.code(part)) {
                case Code.ScriptFile file -> scripts.add(file.path());
                case Code.ScriptText text -> scripts.add(text.label());
                case null, default -> {}
            }
        }
        return scripts.size() == 1 ? scripts.iterator().next() : null;
    }

    private <T extends @Nullable Object> T watched(Supplier<T> work) {
        realm.context().enter();
        budget.start();
        try {
            return work.get();
        } catch (PolyglotException e) {
            throw realm.blow(e);
        } catch (OutOfMemoryError _) {
            throw world.fuse().exhaust(Budget.OUT_OF_MEMORY);
        } catch (RuntimeException e) {
            // Whatever goes wrong after the fuse has blown follows from that.
            world.fuse().check();
            throw e;
        } finally {
            budget.stop();
            leave();
        }
    }

    private void leave() {
        try {
            realm.context().leave();
        } catch (PolyglotException e) {
            if (!e.isCancelled()) {
                throw e;
            }
        }
    }

    private Behaviour load(ActorType type, int part, String name, Path path) {
        var top = new ScriptError.Place(name, 0, 0, List.of());
        String importer = "import * as module from " + JsonText.of(path.toString()) + "; export { module };";
        Object module = member(realm.load("loader", importer, top), "module");
        if (!(Boolean) realm.call(realm.function("exportsClass"), module, part)) {
            String base = part == 0 ? "Actor" : "Component";
            throw world.fuse()
                    .blow("the script's default export must be a class that extends " + base
                            + ", as in: export default class extends " + base + " {}")
                    .at(new ScriptError.Place(name, 1, 1, List.of()));
        }
        Object scriptClass = member(module, "default");
        String text = String.valueOf(modules.text(path));
        if (part == 0) {
            fit(type, scriptClass, text);
        }
        Object hooksOf = member(copy("hooks.js", type.name() + "." + part, text), "hooksOf");
        return new ScriptBehaviour(realm, mirror, realm.call(hooksOf, part, scriptClass));
    }

    private void fit(ActorType type, @Nullable Object scriptClass, String basis) {
        Object body = member(copy("body.js", type.name(), basis), "Body");
        realm.call(realm.function("fitClass"), type.index(), body, scriptClass);
    }

    /** A module of the runtime with code of its own, which only worlds with the same name and basis share. */
    private Object copy(String module, String name, String basis) {
        String text = ANCHORED.computeIfAbsent(
                module, _ -> Modules.anchored(Objects.requireNonNull(Resources.module("runtime/" + module))));
        return realm.load(module + " for " + name + " " + basis.hashCode(), text, ScriptError.Place.UNKNOWN);
    }
}
