package dev.tickpool.tool.sweep;

import dev.tickpool.text.InputError;
import java.util.regex.Pattern;

/** Every {@code count}th run from {@code index}, so that each shard gets its share of the slow combinations. */
public record Shard(int index, int count) {
    private static final Pattern FORM = Pattern.compile("\\s*([0-9]{1,9})\\s*/\\s*([0-9]{1,9})\\s*");

    public static Shard parse(String text) {
        var parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new InputError("--shard: '" + text + "' is not of the form I/N, such as 0/4");
        }
        var shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        if (shard.index >= shard.count) {
            throw new InputError("--shard " + shard + ": I counts from 0, and must be less than N");
        }
        return shard;
    }

    /** How many of a sweep's runs are this shard's. */
    public int share(int runs) {
        return Math.ceilDiv(Math.max(runs - index, 0), count);
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
