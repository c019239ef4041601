package dev.tickpool.tool.size;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.RemoteCall;
import dev.tickpool.play.Outcome;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.runner.SharedValue;
import dev.tickpool.tool.size.SizeReport.Accepted;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a size for one pool that keeps within an accepted loss when the game is really run at it. A game may answer a
 * refusal by asking again, or by failing. So this starts at the size that the unlimited runs suggest, and bisects upwards.
 */
record Acceptance(SharedValue<Run> run, DeclaredPool pool, double limit, ParallelRuns runs) {
    /** One seed, with the pool held to a size. */
    private record Try(SharedValue<Run> run, long seed, String pool, int size, WhenEmpty whenEmpty)
            implements RemoteCall<SizingRuns.Ending> {
        @Override
        public SizingRuns.Ending run(WorldOpener opener) {
            return new SizingRuns(run.content().withSeed(seed), opener).capped(pool, size, whenEmpty);
        }
    }

    Accepted find() {
        WhenEmpty whenEmpty = pool.declared().whenEmpty() == WhenEmpty.RECYCLE ? WhenEmpty.RECYCLE : WhenEmpty.FAIL;
        var best = new Accepted(pool.tally().highest().peak(), whenEmpty, 0, true);
        int size = pool.tally().leastWithin(limit, whenEmpty).size();
        for (int tooSmall = size - 1; size < best.size() && size > tooSmall; size = (tooSmall + best.size()) / 2) {
            Double loss = lossAt(size, whenEmpty);
            if (loss != null && !PoolTally.exceeds(loss, limit)) {
                best = new Accepted(size, whenEmpty, loss, true);
            } else {
                tooSmall = size;
            }
        }
        return best;
    }

    /** Null if a seed fails. Only those that outgrow the size are run; the others would go as they did. */
    private @Nullable Double lossAt(int size, WhenEmpty whenEmpty) {
        String name = pool.declared().name();
        long refused = 0;
        long recycled = 0;
        double recycledAges = 0;
        long asked = pool.loads().stream()
                .filter(load -> load.peak() <= size)
                .mapToLong(DeclaredPool.Load::spawns)
                .sum();
        List<Outcome<SizingRuns.Ending>> outcomes = runs.inParallel(
                        pool.loads().stream().filter(load -> load.peak() > size),
                        load -> runs.attempt(new Try(run, load.seed(), name, size, whenEmpty)))
                .toList();
        for (var outcome : outcomes) {
            if (!(outcome instanceof Outcome.Done(SizingRuns.Ending ending)) || ending.error() != null) {
                return null;
            }
            refused += ending.count(name, PoolReport::refused);
            recycled += ending.count(name, PoolReport::recycled);
            recycledAges += ending.recycledAges().getOrDefault(name, 0.0);
            asked += ending.count(name, report -> report.refused() + report.spawned());
        }
        // No run shows how long a recycled actor would have lived, so that is taken from the unlimited ones.
        double due = recycled * pool.tally().cost().meanLifeDue(size);
        return Math.max((double) refused / Math.max(asked, 1), due == 0 ? 0 : 1 - recycledAges / due);
    }
}
