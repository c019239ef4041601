package dev.tickpool.tool.kit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a tool can be told.
 *
 * @param key its name in a request
 * @param flags its names on the command line; none if it is given in another way there
 * @param label stands for its value in the help
 * @param bare the value of a flag that is given without one; null if it needs one
 */
public record ToolOption(
        String key,
        List<String> flags,
        String label,
        String help,
        boolean repeats,
        @Nullable String bare) {
    public static final ToolOption MANY_SEEDS = of("seeds", "SEEDS", "As in 1..100 (the default) or 3,7,20..29.");

    public static final ToolOption OWN_SEED = of("seeds", "SEEDS", "As in 7 or 1..20. By default, the scenario's seed.")
            .spelled("--seeds", "--seed");

    public static ToolOption of(String key, String label, String help) {
        return new ToolOption(key, List.of("--" + key), label, help, false, null);
    }

    public ToolOption spelled(String... others) {
        return new ToolOption(key, List.of(others), label, help, repeats, bare);
    }

    /** Its values then come as a list. */
    public ToolOption repeated() {
        return new ToolOption(key, flags, label, help, true, bare);
    }

    public ToolOption orBare(String value) {
        return new ToolOption(key, flags, label, help, repeats, value);
    }
}
