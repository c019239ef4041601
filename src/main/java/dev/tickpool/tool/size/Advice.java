package dev.tickpool.tool.size;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.text.Percent;
import dev.tickpool.tool.size.SizeReport.Configured;
import dev.tickpool.tool.size.SizeReport.Pool;

/** What to do about a pool, in the one sentence that the terminal, the page and the viewer all show. */
final class Advice {
    private Advice() {}

    static String on(Pool pool) {
        Configured configured = pool.configured();
        int fixedSize = configured == null ? pool.needed() : configured.size();
        if (pool.leaks()) {
            return (pool.fixed() ? "is fixed at " + fixedSize : "reached " + each(pool, pool.needed()))
                    + ", but leaks, so no size is enough for long; mend that first.";
        }
        if (pool.fixed()) {
            return "fixed, so it keeps its size of " + fixedSize + ".";
        }
        if (pool.needed() == 0) {
            return "never used.";
        }
        if (pool.fillsBeforePlay()) {
            return "fills before play begins, and needs no size.";
        }
        String size = each(pool, pool.suggested());
        boolean peaksLate =
                pool.peakTick() > pool.use().ticksPerPoint() * pool.use().most().size() / 2;
        return (configured == null ? "give it a size of " + size + "." : change(pool, configured, size))
                + (pool.headroom() == null
                        ? ""
                        : " That is " + pool.enough() + " and "
                                + Percent.text(pool.headroom().doubleValue()) + " headroom.")
                + loss(pool)
                + (pool.returned() == 0 && pool.needed() > 1 && peaksLate
                        ? " None was returned, so a longer play may need more."
                        : "");
    }

    private static String change(Pool pool, Configured configured, String size) {
        if (pool.suggested() == configured.size()) {
            return "its size of " + size + " is just right.";
        }
        if (pool.suggested() < configured.size()) {
            return "lower the size from " + configured.size() + " to " + size + ".";
        }
        if (configured.size() >= pool.enough()) {
            return "raise the size from " + configured.size() + " to " + size + ".";
        }
        return configured.growsTo(pool.needed())
                ? "loses nothing, but grows during play; a size of " + size + " would prewarm "
                        + (pool.suggested() >= pool.needed() ? "it all." : "enough.")
                : "too small; raise the size from " + configured.size() + " to " + size + ".";
    }

    private static String loss(Pool pool) {
        var accepted = pool.accepted();
        if (accepted == null || pool.suggested() >= pool.needed()) {
            return "";
        }
        String share = Percent.text(accepted.loss());
        String loss = accepted.whenEmpty() == PoolSpec.WhenEmpty.RECYCLE
                ? "the actors that recycle takes lose " + share + " of their life"
                : "fail refuses " + share + " of the spawns";
        String tried = pool.headroom() == null ? " Run at that size, " : " Run at " + accepted.size() + ", ";
        return (accepted.confirmed() ? tried : " If the game goes on as it did, ") + loss + "; " + pool.needed()
                + " would lose nothing.";
    }

    private static String each(Pool pool, int size) {
        return size + (pool.perOwner() ? " for each owner" : "");
    }
}
