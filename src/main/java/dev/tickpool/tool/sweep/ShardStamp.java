package dev.tickpool.tool.sweep;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a shard's row says about where it belongs. It is the last column, so a row that was cut short loses it.
 *
 * @param run its place in the whole sweep, from 0
 * @param sweep the fingerprint of the scenario, its scripts, the seeds and the varied keys
 */
record ShardStamp(Shard shard, int run, int runs, String sweep) {
    private static final Pattern FORM =
            Pattern.compile("([0-9]{1,9})/([1-9][0-9]{0,8}) run ([0-9]{1,9})/([0-9]{1,9}) sweep ([0-9a-f]{16})");

    static @Nullable ShardStamp of(Row row) {
        var parts = FORM.matcher(String.valueOf(row.text(Columns.SHARD)).strip());
        if (!parts.matches()) {
            return null;
        }
        var shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        return new ShardStamp(
                shard, Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4)), parts.group(5));
    }

    @Override
    public String toString() {
        return shard + " run " + run + "/" + runs + " sweep " + sweep;
    }
}
