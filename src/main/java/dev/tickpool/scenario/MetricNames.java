package dev.tickpool.scenario;

import dev.tickpool.engine.spec.Code;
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

/** The metrics that a world's scripts may set, as far as their text tells. It sets a rare one apart from a typo. */
final class MetricNames {
    private static final Pattern SET_BY_NAME =
            Pattern.compile("metrics\\s*+\\.(?:add|set)\\(\\s*+([\"'`])([^\"'`$\\n]{1,200}+)\\1\\s*+[,)]");

    private final Collection<String> scripts;
    private final Set<String> data = new TreeSet<>();
    private final Set<String> kinds = new TreeSet<>();
    private final Set<String> literal = new TreeSet<>();
    private boolean beans;

    /** The document is the scenario, whose data may hand a name to a script. */
    MetricNames(Collection<String> scripts, Node document) {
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
        }
        kinds.addAll(document.get("types").entries().keySet());
        kinds.addAll(document.get("pools").entries().keySet());
    }

    static MetricNames of(TypeSpec type, Collection<String> files) {
        var scripts = new ArrayList<>(files);
        boolean beans = false;
        for (Code code : type.codes()) {
            beans |= code instanceof Code.Bean;
            if (code instanceof Code.ScriptText script) {
                scripts.add(script.text());
            }
        }
        var names = new MetricNames(scripts, Node.of(Map.of("params", type.fields())));
        names.beans = beans;
        return names;
    }

    private void collect(Node node) {
        if (node.isText()) {
            data.add(node.text());
        } else if (node.isList()) {
            node.items().forEach(this::collect);
        } else if (node.isObject()) {
            node.entries().values().forEach(this::collect);
        }
    }

    /** Those that are written out in a call. */
    List<String> literal() {
        return List.copyOf(literal);
    }

    /** A bean's source is not at hand, so it may set any metric. */
    boolean include(String name) {
        String quoted = Pattern.quote(name);
        return beans
                || data.contains(name)
                || inScripts("[\"'`]" + quoted + "[\"'`]")
                || isBuilt(name)
                || (Suggestion.nearest(name, literal) == null && inScripts("(?<![\\w$])" + quoted + "(?![\\w$])"));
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
