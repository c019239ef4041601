package dev.tickpool.tool.audit;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.text.Json;
import dev.tickpool.tool.audit.Finding.Kind;
import dev.tickpool.world.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Plants each kind of fault in an example, and beside it the same code done right.
 *
 * <p>Whether a fault strikes is told without the audit. Planted code counts the metric "struck" when it does, and a
 * reset that is taken out has struck if fresh objects give another hash.
 */
final class Mutants {
    /**
     * An example with one change.
     *
     * @param use matches the line that the finding must name
     * @param strikes false if it is sound, or never comes to matter
     */
    record Mutant(String name, Example example, Kind kind, String use, boolean strikes) {}

    /** A leak: its class's members, a test that is true of a leftover, what dirties it, and its reset. */
    private record Leak(String name, String members, String test, String dirty, String reset) {}

    /** A stale reference: its class's members, how {@code one} is kept, and a line that uses it. */
    private record Stale(String name, String members, String keep, String use) {}

    private static final String MARK = " // planted";
    private static final String STRUCK = "game.metrics.add('struck');";

    private static final List<Leak> LEAKS = List.of(
            new Leak("a number", "p = 0;", "this.p > 0", "this.p = 1;", "this.p = 0;"),
            new Leak("a #private field", "#p = false;", "this.#p", "this.#p = true;", "this.#p = false;"),
            new Leak("a nested field", "p = { a: { n: 0 } };", "this.p.a.n", "this.p.a.n = 1;", "this.p.a.n = 0;"),
            new Leak("an array", "p = [];", "this.p.length", "this.p.push(1);", "this.p.length = 0;"),
            new Leak("a Map", "p = new Map();", "this.p.get('a')", "this.p.set('a', 1);", "this.p.clear();"),
            new Leak("a Set", "p = new Set();", "this.p.has(1)", "this.p.add(1);", "this.p = new Set();"),
            new Leak("a callback", "p = () => false;", "this.p()", "this.p = () => true;", "this.p = () => false;"),
            new Leak(
                    "a closure's variable",
                    "p = ((n) => ({\n get: () => n," + MARK + "\n set: (to) => { n = to; } }))(0);",
                    "this.p.get()",
                    "this.p.set(1);",
                    "this.p.set(0);"));

    private static final List<Stale> STALES = List.of(
            new Stale("a field", "", "this.k = one;", "this.seen = this.k.x;" + MARK),
            new Stale(
                    "a static",
                    "static k = [];",
                    "this.constructor.k.push(one);",
                    "this.seen = this.constructor.k[0].x;" + MARK),
            new Stale("a module's variable", "", "kept = one;", "this.seen = kept.x;" + MARK),
            new Stale("a closure", "", "this.k = () => one.x;" + MARK, "this.seen = this.k();"),
            new Stale(
                    "a bound function",
                    "",
                    "this.k = function () { return this.x; }.bind(one);" + MARK,
                    "this.seen = this.k();"),
            new Stale(
                    "a Map's key",
                    "k = new Map();",
                    "this.k.set(one, 1);",
                    "for (const [key] of this.k) this.seen = key.x;" + MARK),
            new Stale("a point for the API", "", "this.k = one;", "this.seen = this.distanceTo(this.k);" + MARK));

    private final Example example;
    private final String host;
    private final List<String> victims;
    private final List<Mutant> mutants = new ArrayList<>();

    private Mutants(Example original) {
        host = original.spec().actors().stream()
                .map(SpawnSpec::type)
                .filter(type -> type != null && !(original.type(type).code() instanceof Code.Pattern))
                .findFirst()
                .orElseThrow();
        // An example in which no life ends is given some.
        example = !reusedTypes(original).isEmpty()
                ? original
                : original.set("types.Decoy", Map.of("lifeSpan", 0.2))
                        .plant(host, "", "onTick", "if (game.tick % 4 === 1) game.spawn('Decoy');");
        victims = reusedTypes(example);
    }

    static List<Mutant> of(Example example) {
        var all = new Mutants(example);
        LEAKS.forEach(all::plant);
        STALES.forEach(all::plant);
        all.plantInAComponent();
        all.plantFromOutside();
        all.plantDoubleReturn();
        all.victims.stream().filter(type -> all.example.scriptOf(type) != null).forEach(all::forgetResets);
        return all.mutants;
    }

    private static List<String> reusedTypes(Example example) {
        List<PoolReport> pools = example.play(false, Simulation::pools);
        return pools.stream()
                .filter(pool -> pool.spawned() > pool.peakActive() && pool.returned() > 0)
                .map(pool -> pool.spec().type())
                .distinct()
                .toList();
    }

    /** Each type in turn. */
    private String victim() {
        return victims.get(mutants.size() / 2 % victims.size());
    }

    private void plant(Leak leak) {
        String type = victim();
        String code =
                "if (" + leak.test + ") " + STRUCK + (leak.members.contains(MARK) ? "" : MARK) + "\n" + leak.dirty;
        add(
                leak.name + " of " + type,
                Kind.LEAKED_FIELD,
                example.plant(type, leak.members, "onSpawnFromPool", code),
                example.plant(type, leak.members, "onSpawnFromPool", leak.reset + "\n" + code));
    }

    private void plant(Stale stale) {
        String type = victim();
        String code = """
                const one = this.keptId ? null : game.all('%s')[0];
                if (one) { this.keptId = one.id;
                %s
                }
                const over = this.keptId && !game.get(this.keptId);
                if (this.keptId && %%s) {
                if (this.wasOver) %s
                %s
                }
                this.wasOver = over;""".formatted(type, stale.keep, STRUCK, stale.use);
        add(
                type + " kept in " + stale.name,
                Kind.STALE_REFERENCE,
                example.plant(host, stale.members, "onTick", code.formatted("true")),
                example.plant(host, stale.members, "onTick", code.formatted("!over")));
    }

    private void plantInAComponent() {
        String type = victim();
        String text = """
                import { Component, world as game } from 'tickpool';
                export default class extends Component { p = 0;
                  onSpawnFromPool() { %s
                    if (this.p++) %s%s
                  } }""";
        Example with = example.withFile("part.js", text.formatted("", STRUCK, MARK))
                .set("types." + type + ".components", List.of(Map.of("name", "part", "script", "part.js")));
        add(
                "a component of " + type,
                Kind.LEAKED_FIELD,
                with,
                with.withFile("part.js", text.formatted("this.p = 0;", STRUCK, MARK)));
    }

    private void plantFromOutside() {
        String type = victim();
        Example with = example.plant(host, "", "onTick", """
                for (const one of game.all('%s')) {
                if (one.p && one.p !== one.id) %s%s
                one.p = one.id; }""".formatted(type, STRUCK, MARK));
        add("a property put on " + type, Kind.LEAKED_FIELD, with, with.set("types." + type + ".fields.p", 0L));
    }

    private void plantDoubleReturn() {
        String type = victim();
        String code = """
                const one = game.all('%s')[0];
                if (one) { one.release();
                if (%s) { %s
                one.release();%s
                } }""";
        add(
                "a second release of " + type,
                Kind.DOUBLE_RETURN,
                example.plant(host, "", "onTick", code.formatted(type, "true", STRUCK, MARK)),
                example.plant(host, "", "onTick", code.formatted(type, "one.active", STRUCK, MARK)));
    }

    /** Takes out each reset that the example has: a statement of onSpawnFromPool, or a declared field. */
    private void forgetResets(String type) {
        String script = example.scriptOf(type);
        String text = example.spec().files().get(script);
        var hook = Pattern.compile("(?ms)^  onSpawnFromPool\\(.*?^  }").matcher(text);
        if (hook.find()) {
            for (MatchResult reset : Pattern.compile("(?m)^    this\\.(\\w+) = (\\d+|\\[]|false|true|null);$")
                    .matcher(hook.group())
                    .results()
                    .toList()) {
                String field = reset.group(1);
                forget(
                        type,
                        field,
                        example.edit(script, all -> initialise(field, reset.group(2), all.replace(reset.group(), ""))));
            }
        }
        example.type(type).fields().forEach((field, value) -> {
            var others = new HashMap<>(example.type(type).fields());
            others.remove(field);
            Example edited = example.edit(script, all -> initialise(field, Json.text(value), all));
            // Only a number that the script itself changes can leak.
            if (text.matches("(?s).*(this\\." + field + " [-+]=|--this\\." + field + ").*")) {
                forget(type, field, edited.set("types." + type + ".fields", others));
            }
        });
    }

    private static String initialise(String field, String value, String text) {
        return text.replaceFirst("(?m)^  " + field + " = .*;$", "  " + field + " = " + value + ";");
    }

    private void forget(String type, String field, Example mutant) {
        if (!mutant.play(false, Simulation::hash).equals(mutant.play(true, Simulation::hash))) {
            mutants.add(new Mutant(
                    "no reset of " + type + "." + field,
                    mutant,
                    Kind.LEAKED_FIELD,
                    ".*this\\." + field + "\\b.*",
                    true));
        }
    }

    private void add(String name, Kind kind, Example faulty, Example sound) {
        for (Example each : List.of(faulty, sound)) {
            boolean strikes = each.play(false, world -> world.metrics().containsKey("struck"));
            mutants.add(new Mutant(name + (each == sound ? ", done right" : ""), each, kind, ".*" + MARK, strikes));
        }
    }
}
