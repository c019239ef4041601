package dev.tickpool.scenario;

import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The metrics, actors and fields that a world's scripts may name, as far as their text tells. It sets one that is rare, or
 * still to come, apart from a typo.
 */
public final class ScriptNames {
    private static final Pattern SET_BY_NAME =
            Pattern.compile("metrics\\s*+\\.(?:add|set)\\(\\s*+([\"'`])([^\"'`$\\n]{1,200}+)\\1\\s*+[,)]");
    private static final Pattern SPAWNED_BY_NAME =
            Pattern.compile("\\bname\\s*+:\\s*+([\"'`])([^\"'`$\\n]{1,200}+)\\1");

    /** Text that a script goes on to build a name from, as in {@code `guard${i}`} or {@code "guard" + i}. */
    private static final Pattern NAME_START = Pattern.compile("[\"'`]([^\"'`$\\s]{2,200}+)(?:\\$\\{|[\"'`]\\s*+\\+)");

    private final Collection<String> scripts;
    private final Set<String> data = new TreeSet<>();
    private final Set<String> dataKeys = new TreeSet<>();
    private final Set<String> listedActors = new TreeSet<>();
    private final Set<String> kinds = new TreeSet<>();
    private final Set<String> literal = new TreeSet<>();
    private boolean beans;

    /** The document is the scenario, whose data may hand a name to a script. */
    ScriptNames(Collection<String> scripts, Node document) {
        this.scripts = scripts;
        scripts.forEach(script -> SET_BY_NAME.matcher(script).results().forEach(call -> literal.add(call.group(2))));
        collect(document.get("params"));
        collect(document.get("tables"));
        for (Node type : document.get("types").entries().values()) {
            collect(type.get("fields"));
            beans |= type.get("bean").present()
                    || type.get("components").items().stream()
                            .anyMatch(part -> part.get("bean").present());
        }
        for (Node actor : document.get("actors").items()) {
            collect(actor.get("fields"));
            collect(actor.get("args"));
            if (actor.get("name").present()) {
                listedActors.add(Names.read(actor.get("name")));
            }
        }
        kinds.addAll(document.get("types").entries().keySet());
        kinds.addAll(document.get("pools").entries().keySet());
    }

    /** For a running world, which has these types and files by now. The bundle is its scenario's. */
    public static ScriptNames of(
            Map<String, @Nullable Object> bundle, Collection<TypeSpec> types, Collection<String> files) {
        var scripts = new ArrayList<>(files);
        boolean beans = false;
        for (Code code : types.stream().flatMap(type -> type.codes().stream()).toList()) {
            beans |= code instanceof Code.Bean;
            if (code instanceof Code.ScriptText script) {
                scripts.add(script.text());
            }
        }
        var names = new ScriptNames(scripts, Node.of(bundle));
        names.beans = beans;
        for (TypeSpec type : types) {
            names.collect(Node.of(type.fields()));
            names.kinds.add(type.name());
        }
        return names;
    }

    /** Adds what these spawns name and hand to scripts, since the document does not have those of a map. */
    public ScriptNames withActors(List<SpawnSpec> spawns) {
        for (SpawnSpec spawn : spawns) {
            collect(Node.of(spawn.fields()));
            if (spawn.name() != null) {
                listedActors.add(spawn.name());
            }
        }
        return this;
    }

    private void collect(Node node) {
        if (node.isText()) {
            data.add(node.text());
        } else if (node.isList()) {
            node.items().forEach(this::collect);
        } else if (node.isObject()) {
            dataKeys.addAll(node.entries().keySet());
            node.entries().values().forEach(this::collect);
        }
    }

    /** The metrics that are written out in a call. */
    List<String> metrics() {
        return List.copyOf(literal);
    }

    /** A bean's source is not at hand, so it may set any metric. */
    boolean includeMetric(String name) {
        String quoted = Pattern.quote(name);
        return beans
                || data.contains(name)
                || inScripts("[\"'`]" + quoted + "[\"'`]")
                || isBuilt(name)
                || (Suggestion.nearest(name, literal) == null && inScripts("(?<![\\w$])" + quoted + "(?![\\w$])"));
    }

    /** The actors' names that are written out, in the scenario or in a spawn. */
    List<String> actors() {
        var names = new TreeSet<>(listedActors);
        scripts.forEach(script -> SPAWNED_BY_NAME.matcher(script).results().forEach(name -> names.add(name.group(2))));
        return List.copyOf(names);
    }

    /** A type's name is in scripts for other reasons, and is more likely a slip for that of its actor. */
    boolean includeActor(String name) {
        if (listedActors.contains(name)) {
            return true;
        }
        boolean written = data.contains(name) || inScripts("[\"'`]" + Pattern.quote(name) + "[\"'`]");
        return beans || actors().contains(name) || (written && !kinds.contains(name)) || hasKnownStart(name);
    }

    /** Whether a script may come to use this word as a key: of an object, of an actor's state, or of the pools. */
    public boolean mention(String word) {
        return data.contains(word)
                || dataKeys.contains(word)
                || kinds.contains(word)
                || inScripts("(?<![\\w$])" + Pattern.quote(word) + "(?![\\w$])")
                || hasKnownStart(word);
    }

    private boolean hasKnownStart(String name) {
        return scripts.stream()
                .flatMap(script -> NAME_START.matcher(script).results())
                .anyMatch(start -> name.startsWith(start.group(1)));
    }

    /** As {@code `hitsBy${other.type}`} builds {@code hitsByLaser}, from a start in a script and a name in the scenario. */
    private boolean isBuilt(String name) {
        return Stream.concat(data.stream(), kinds.stream())
                .filter(end -> !end.isEmpty() && end.length() < name.length() && name.endsWith(end))
                .map(end -> Pattern.quote(name.substring(0, name.length() - end.length())))
                .anyMatch(start -> inScripts("[\"'`]" + start + "(\\$\\{|[\"'`]\\s*+\\+)"));
    }

    private boolean inScripts(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return scripts.stream().anyMatch(script -> pattern.matcher(script).find());
    }
}
