package dev.tickpool.tool.audit;

import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.world.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the examples in scripts/, and edits to it that leave its files alone. */
record Example(Draft draft, long ticks) {
    private static final Pattern CLASS = Pattern.compile("export default class [^{]*\\{");

    static Example load(String name, long ticks) {
        return new Example(Draft.load(Path.of("scripts", name, "scenario.yaml"), DocumentLimits.DEFAULT), ticks);
    }

    WorldSpec spec() {
        return draft.check().world();
    }

    TypeSpec type(String name) {
        return spec().types().stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Null for a type without one. */
    String scriptOf(String type) {
        return type(type).code() instanceof Code.ScriptFile file ? file.path() : null;
    }

    Example set(String key, Object data) {
        return new Example(draft.set(key, data), ticks);
    }

    Example withFile(String path, String text) {
        return new Example(draft.withFiles(Map.of(path, text)), ticks);
    }

    Example edit(String path, UnaryOperator<String> change) {
        return withFile(path, change.apply(Objects.requireNonNull(spec().files().get(path))));
    }

    /** Adds members to the type's class, and statements at the start of one of its hooks. They may use {@code game}. */
    Example plant(String type, String members, String hook, String statements) {
        if (scriptOf(type) == null) {
            return withFile(type + ".js", "import { Actor } from 'tickpool';\nexport default class extends Actor {\n}")
                    .set("types." + type + ".script", type + ".js")
                    .plant(type, members, hook, statements);
        }
        return edit(scriptOf(type), text -> {
            Pattern opening = Pattern.compile("(?m)^  " + hook + "\\(.*\\{$");
            String planted = opening.matcher(text).find()
                    ? after(CLASS, members, after(opening, statements, text))
                    : after(CLASS, members + "\n  " + hook + "() {\n" + statements + "\n}", text);
            return text.contains("as game")
                    ? planted
                    : planted + "\nimport { world as game } from 'tickpool';\nlet kept;\n";
        });
    }

    /** Plays it as {@code run} does, or with a fresh object for each life, and with no audit. */
    <T> T play(boolean fresh, Function<Simulation, T> reading) {
        return Audits.RUNS.call(opener -> {
            try (Play play =
                    opener.open(new Run(spec(), ticks, List.of()), options -> options.withFreshScripts(_ -> fresh))) {
                return reading.apply(play.toEnd().world());
            }
        });
    }

    List<Finding> findings() {
        AuditReport report = Audits.of(spec(), ticks);
        if (!report.errors().isEmpty()) {
            throw new AssertionError(report.errors().toString());
        }
        return report.findings();
    }

    String line(String script, int number) {
        return spec().files().get(script).lines().toList().get(number - 1);
    }

    private static String after(Pattern place, String addition, String text) {
        return place.matcher(text).replaceFirst("$0\n" + Matcher.quoteReplacement(addition));
    }
}
