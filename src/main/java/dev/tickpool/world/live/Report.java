package dev.tickpool.world.live;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.world.Summary;
import dev.tickpool.world.SummaryWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A summary, written out once for both the client and the journal.
 *
 * @param answer JSON, with the request's log
 * @param stored JSON, with an empty log
 */
record Report(long tick, String hash, @Nullable String stopped, List<PoolReport> pools, String answer, String stored) {
    static Report of(Summary summary, SummaryWriter writer) {
        String answer = writer.write(summary);
        String stored = summary.log().isEmpty() ? answer : writer.write(summary.withoutLog());
        return new Report(summary.tick(), summary.hash(), summary.stopped(), summary.pools(), answer, stored);
    }
}
