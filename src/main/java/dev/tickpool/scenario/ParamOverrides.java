package dev.tickpool.scenario;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the {@code params} of a reset. Each entry is taken, or refused as a typo, as {@code --set params.KEY=VALUE} is. */
public final class ParamOverrides {
    private ParamOverrides() {}

    /** Gives the new value of each param that an entry sets or reaches into. */
    public static Map<String, @Nullable Object> read(Node given, Map<String, @Nullable Object> bundle) {
        var params = new LinkedHashMap<>(Node.of(bundle.get("params")).entries());
        var changed = new LinkedHashMap<String, @Nullable Object>();
        given.entries().forEach((written, value) -> {
            String key = params.containsKey(written) ? written : Draft.bare(written);
            KeyPath path = KeyPath.parse(key);
            int count = params.containsKey(key) ? path.steps().size() : Math.max(1, path.match(params.keySet()));
            String name = params.containsKey(key) ? key : path.key(count);
            KeyPath inside = path.after(count);
            if (inside.steps().contains("") || inside.steps().size() > DocumentLimits.DEFAULT.nesting()) {
                throw value.error("this is not a path of keys, such as boss.hp");
            }
            if (key.equals(written)) {
                OverrideChecks.ofEntry(key, value).refuseParam(params, name, inside);
            }
            Node param = inside.set(params.getOrDefault(name, Node.of(null)), value);
            params.put(name, param);
            changed.put(name, param.data());
        });
        return changed;
    }
}
