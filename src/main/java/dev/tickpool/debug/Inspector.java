package dev.tickpool.debug;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.stepper.Activation;
import dev.tickpool.text.Json;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.Variable;
import org.jspecify.annotations.Nullable;

/** The variables of one halt, as a tree that the editor opens by number. An actor shows its motion and its fields. */
final class Inspector {
    private static final int LONGEST_PREVIEW = 200;
    private static final int MOST_MEMBERS = 1000;
    private static final Pattern NAME = Pattern.compile("#?[\\p{L}_$][\\p{L}\\p{N}_$]*");

    /** What a number stands for; the frame is the one in which its members' expressions hold. */
    private record Branch(Activation frame, Supplier<List<Variable>> members) {}

    private final World world;
    private final Scripts scripts;
    private final List<Branch> branches = new ArrayList<>();

    Inspector(World world, Scripts scripts) {
        this.world = world;
        this.scripts = scripts;
    }

    List<Scope> scopes(Activation frame) {
        List<Map<String, Object>> variables = frame.variables();
        var scopes = new ArrayList<Scope>();
        scopes.add(scope("Local", frame, () -> {
            var locals = new ArrayList<Variable>();
            if (Heap.isHolder(frame.self())) {
                locals.add(variable("this", "this", frame.self(), frame));
            }
            locals.addAll(named(variables.getFirst(), frame));
            return locals;
        }));
        if (variables.size() > 1) {
            scopes.add(scope("Closure and module", frame, () -> named(variables.getLast(), frame)));
        }
        scopes.add(scope("World", frame, () -> state(frame)));
        return scopes;
    }

    List<Variable> members(int number) {
        return branch(number).members().get();
    }

    /** Gives the member as it is afterwards. */
    Variable assign(int number, String name, String expression) {
        Activation frame = branch(number).frame();
        String target = members(number).stream()
                .filter(member -> member.getName().equals(name) && member.getEvaluateName() != null)
                .map(Variable::getEvaluateName)
                .findFirst()
                .orElseThrow(() -> new Declined(name + " cannot be set"));
        return variable(name, target, frame.evaluate(target + " = (" + expression + "), " + target), frame);
    }

    /** The expression gives the value, and is null if there is none that does. */
    Variable variable(String name, @Nullable String expression, Object value, Activation frame) {
        Variable variable = leaf(name, expression, preview(value));
        if (Heap.isHolder(value) && !Closures.isFunction(value)) {
            variable.setVariablesReference(number(frame, () -> membersOf(value, expression, frame)));
        }
        return variable;
    }

    private List<Variable> named(Map<String, Object> variables, Activation frame) {
        return variables.entrySet().stream()
                .filter(each -> !each.getKey().startsWith("#") && !each.getKey().equals("this"))
                .map(each -> variable(each.getKey(), each.getKey(), each.getValue(), frame))
                .toList();
    }

    private List<Variable> state(Activation frame) {
        var state = new ArrayList<Variable>();
        state.add(leaf("tick", null, Long.toString(world.clock().tick())));
        state.add(leaf("time", null, Words.number(world.clock().seconds())));
        Actor running = world.holds().running();
        if (running != null) {
            scripts.data().objectsOf(running).stream()
                    .limit(1)
                    .forEach(object -> state.add(variable("running", null, object, frame)));
        }
        world.metrics()
                .values()
                .forEach((name, value) -> state.add(leaf("metrics." + name, null, Words.number(value))));
        return state;
    }

    private List<Variable> membersOf(Object value, @Nullable String expression, Activation frame) {
        var members = new ArrayList<Variable>();
        Actor actor = actorOf(value);
        List<Object> parts = actor == null ? List.of() : scripts.data().objectsOf(actor);
        if (actor != null && parts.indexOf(value) == 0) {
            addEngineMembers(actor, expression, members);
        } else if (actor != null) {
            members.add(variable("owner", step(expression, "owner"), parts.getFirst(), frame));
        }
        Heap.cells(value).entrySet().stream().limit(MOST_MEMBERS).forEach(cell -> {
            Object key = cell.getKey();
            members.add(
                    key instanceof Heap.Entry entry
                            ? variable(preview(entry.key()), null, cell.getValue(), frame)
                            : variable(key.toString(), step(expression, key), cell.getValue(), frame));
        });
        for (int part = 1; actor != null && parts.indexOf(value) == 0 && part < parts.size(); part++) {
            String name = String.valueOf(actor.type().componentName(part));
            String component = expression == null ? null : expression + ".component(" + Json.text(name) + ")";
            members.add(variable(name, component, parts.get(part), frame));
        }
        return members;
    }

    private void addEngineMembers(Actor actor, @Nullable String expression, List<Variable> members) {
        List<Map.Entry<String, Object>> known = List.of(
                Map.entry("id", actor.id()),
                Map.entry("type", Json.text(actor.type().name())),
                Map.entry("name", Json.text(actor.name())),
                Map.entry("active", actor.active()),
                Map.entry("x", Words.number(actor.x())),
                Map.entry("y", Words.number(actor.y())),
                Map.entry("z", Words.number(actor.z())),
                Map.entry("vx", Words.number(actor.vx())),
                Map.entry("vy", Words.number(actor.vy())),
                Map.entry("vz", Words.number(actor.vz())),
                Map.entry("angle", Words.number(actor.angle())),
                Map.entry("speed", Words.number(actor.speed())),
                Map.entry("lifeSpan", Words.number(world.lifeSpans().of(actor))));
        known.forEach(each -> members.add(leaf(
                each.getKey(), step(expression, each.getKey()), each.getValue().toString())));
    }

    private String preview(Object value) {
        if (Closures.isFunction(value)) {
            return "function " + Closures.nameOf(value);
        }
        Actor actor = actorOf(value);
        if (actor == null) {
            return Words.cut(Activation.preview(value), LONGEST_PREVIEW);
        }
        String life = actor.type().name() + "#" + actor.id();
        if (!actor.active()) {
            return life + (actor.id() == 0 ? " (before its first life)" : " (returned)");
        }
        int part = scripts.data().objectsOf(actor).indexOf(value);
        return part > 0
                ? actor.type().componentName(part) + " of " + life
                : life + " at (" + Words.number(actor.x()) + ", " + Words.number(actor.y()) + ")";
    }

    /** The slot that the object stands for, or is a component of. */
    private @Nullable Actor actorOf(Object value) {
        Integer handle = Heap.handleOf(value);
        Actor actor = handle == null ? null : world.actors().byHandle(handle);
        return actor != null && scripts.data().objectsOf(actor).contains(value) ? actor : null;
    }

    private static @Nullable String step(@Nullable String expression, Object key) {
        if (expression == null) {
            return null;
        }
        if (NAME.matcher(key.toString()).matches()) {
            return expression + "." + key;
        }
        return key instanceof Integer || key instanceof String ? expression + "[" + Json.text(key) + "]" : null;
    }

    private static Variable leaf(String name, @Nullable String expression, String value) {
        var variable = new Variable();
        variable.setName(name);
        variable.setEvaluateName(expression);
        variable.setValue(value);
        return variable;
    }

    private Scope scope(String name, Activation frame, Supplier<List<Variable>> members) {
        var scope = new Scope();
        scope.setName(name);
        scope.setVariablesReference(number(frame, members));
        return scope;
    }

    private int number(Activation frame, Supplier<List<Variable>> members) {
        branches.add(new Branch(frame, members));
        return branches.size();
    }

    private Branch branch(int number) {
        if (number < 1 || number > branches.size()) {
            throw new Declined("that variable is of an earlier stop");
        }
        return branches.get(number - 1);
    }
}
