package dev.tickpool.cli;

import dev.tickpool.job.size.SizeFinding;
import dev.tickpool.job.size.SizeReport;
import dev.tickpool.job.size.SizeReport.Pool;
import java.io.PrintWriter;
import java.util.Locale;

/** A sizing for a person to read: what is needed, how the configured sizes fare, and what to change. */
record SizeText(PrintWriter out, SizeReport report) {
    void print() {
        if (report.pools().isEmpty()) {
            out.println("No run had a pool.");
            return;
        }
        out.println("Demand with unlimited pools, over " + seeds(report.seeds().size()));
        demand(report).print(out);
        out.println();
        out.println("With the configured sizes, summed over the seeds");
        configured(report).print(out);
        if (!report.configuredErrors().isEmpty()) {
            var first = report.configuredErrors().getFirst();
            out.println("Left out: " + seeds(report.configuredErrors().size())
                    + " failed with these sizes, such as seed " + first.seed() + ": " + Terminal.plain(first.error()));
        }
        out.println();
        for (var pool : report.pools().values()) {
            if (!pool.findings().isEmpty() || !holdsOnlyTheCast(pool)) {
                out.println(Terminal.plain(pool.name()) + ": " + advice(pool));
                pool.findings().forEach(this::print);
            }
        }
    }

    /** Such a pool, a boss's or a player's, has grown to its full size before play begins, and needs no advice. */
    private static boolean holdsOnlyTheCast(Pool pool) {
        var fare = pool.configured();
        return fare.size() == 0 && fare.grown() == pool.needed() && pool.needed() > 0 && pool.peakTick() == 0;
    }

    static Table demand(SizeReport report) {
        var table = new Table("pool", "needed", "p50", "p95", "p99", "peak seed", "peak tick", "confirmed");
        for (var pool : report.pools().values()) {
            String confirmed = pool.confirmed() == null ? pool.fixed() ? "fixed" : "" : pool.confirmed() ? "yes" : "NO";
            boolean used = pool.needed() > 0;
            table.row(
                    pool.name(),
                    pool.needed(),
                    pool.p50(),
                    pool.p95(),
                    pool.p99(),
                    used ? pool.peakSeed() : null,
                    used ? pool.peakTick() : null,
                    confirmed);
        }
        return table;
    }

    static Table configured(SizeReport report) {
        var table = new Table("pool", "size", "whenEmpty", "refused", "recycled", "seeds short", "never used");
        for (var pool : report.pools().values()) {
            var fare = pool.configured();
            table.row(
                    pool.name(),
                    fare.size(),
                    fare.whenEmpty() + (fare.maxSize() == null ? "" : " to " + fare.maxSize()),
                    fare.refused(),
                    fare.recycled(),
                    fare.seedsShort(),
                    fare.neverUsed());
        }
        return table;
    }

    static String advice(Pool pool) {
        var fare = pool.configured();
        String size = pool.needed() + (pool.perOwner() ? " for each owner" : "");
        if (pool.fixed()) {
            return "fixed, so it keeps its size of " + fare.size() + ".";
        }
        if (pool.needed() == 0) {
            return "never used.";
        }
        if (pool.findings().stream().anyMatch(finding -> finding.kind() == SizeFinding.Kind.PROBABLE_LEAK)) {
            return "reached " + size + ", but may have no size that is enough.";
        }
        if (pool.needed() == fare.size()) {
            return "its size of " + size + " is just right.";
        }
        if (pool.needed() < fare.size()) {
            return "lower the size from " + fare.size() + " to " + size + ".";
        }
        boolean grows = fare.whenEmpty().equals("grow") && (fare.maxSize() == null || fare.maxSize() >= pool.needed());
        return grows
                ? "loses nothing, but grows during play; a size of " + size + " would prewarm it all."
                : "too small; raise the size from " + fare.size() + " to " + size + ".";
    }

    private void print(SizeFinding finding) {
        out.println("  " + Terminal.plain(finding.message()));
        if (!finding.oldest().isEmpty()) {
            out.println("  The oldest actors at the end of seed " + finding.seed() + ":");
        }
        for (var actor : finding.oldest()) {
            String name = actor.name() == null ? "" : " '" + Terminal.plain(actor.name()) + "'";
            out.printf(
                    Locale.ROOT,
                    "    #%d%s, spawned in tick %d, %.1f s old, at (%.1f, %.1f)%n",
                    actor.id(),
                    name,
                    actor.spawnTick(),
                    actor.age(),
                    actor.x(),
                    actor.y());
        }
    }

    static String seeds(int count) {
        return count + (count == 1 ? " seed" : " seeds");
    }
}
