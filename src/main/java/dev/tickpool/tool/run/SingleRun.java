package dev.tickpool.tool.run;

import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.job.RemoteCall;
import dev.tickpool.play.Outcome;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.play.fight.FightDigest;
import dev.tickpool.tool.trace.TraceWriter;
import dev.tickpool.world.Summary;
import dev.tickpool.world.view.PoolHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a run once, and takes from it all that is asked for.
 *
 * @param dumpTicks those at whose end every actor is read
 * @param plotted whether the pools' use is kept for each tick
 * @param trace where to write the spawns and returns
 */
public record SingleRun(Run run, Set<Long> dumpTicks, boolean plotted, TraceWriter.@Nullable Target trace)
        implements RemoteCall<SingleRun.Result> {
    /** Every active actor at the end of a tick. */
    public record Dump(long tick, List<ActorReport> actors) {}

    /** The dumps are there even if the run failed later. If it stopped sooner than asked, the last is of its end. */
    public record Result(Outcome<Summary> outcome, List<Dump> dumps, PoolHistory history, boolean traceIsWhole) {}

    @Override
    public Result run(WorldOpener opener) {
        return run(opener, _ -> {}, Play::to);
    }

    /**
     * For a debugger.
     *
     * @param prepare is given the play before it begins
     * @param stepper plays it to a tick, as {@link Play#to} does
     */
    public Result run(WorldOpener opener, Consumer<Play> prepare, ObjLongConsumer<Play> stepper) {
        var dumps = new ArrayList<Dump>();
        var history = new PoolHistory();
        try (Play play = opener.open(run);
                TraceWriter writer = trace == null ? null : play.watch(trace::open)) {
            prepare.accept(play);
            var digest = FightDigest.of(play);
            if (plotted) {
                play.watch((world, _) -> new Observer() {
                    @Override
                    public void tickEnded() {
                        history.note(world.clock().tick(), world.pools().sample());
                    }
                });
            }
            for (long tick : new TreeSet<>(dumpTicks)) {
                if (play.isOver()) {
                    break;
                }
                stepper.accept(play, tick);
                if (play.failure() == null) {
                    dumps.add(new Dump(play.tick(), play.world().actors(null, null, 0, Integer.MAX_VALUE)));
                }
            }
            stepper.accept(play, run.ticks());
            return new Result(Outcome.of(digest::summary), dumps, history, writer == null || writer.finish());
        }
    }
}
