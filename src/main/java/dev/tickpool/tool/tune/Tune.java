package dev.tickpool.tool.tune;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import dev.tickpool.tool.tune.Response.Point;
import dev.tickpool.tool.tune.Search.Order;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A search as a job. Its units are the runs of the first scan, and it concludes by playing all later rounds. */
public final class Tune implements Job<Trial, TuneReport> {
    /** Each seed of the scenario has this many to itself, so that searches with different ones are independent. */
    private static final long SEEDS_A_SEARCH = 1_000_000;

    private final Draft draft;
    private final TuneRange range;
    private final Target target;
    private final Round scan;

    /** Checks the scenario at the values of the scan, so that a bad range is refused before any run. */
    public Tune(Draft given, TuneRange range, Target target) {
        this.range = range;
        this.target = target;
        given.refuseTypo(range.typed(), range.value(0), Place.in("vary " + range.typed()));
        Scenario lowest = at(0, given);
        if (target.isShare() && lowest.expect().isEmpty()) {
            throw new InputError("the target met is the share of runs that meet 'expect', and the scenario has none");
        }
        draft = lowest.draft();
        scan = round(Search.scan(range.last()), lowest.world().seed() * SEEDS_A_SEARCH + 1, false);
    }

    private Scenario at(long index, Draft base) {
        try {
            return base.set(range.key(), range.value(index)).check();
        } catch (InputError error) {
            throw new InputError("with " + setting(index) + ": " + error.getMessage());
        }
    }

    private String setting(long index) {
        return range.typed() + "=" + range.value(index);
    }

    private Round round(Order order, long firstSeed, boolean confirming) {
        List<Long> indices = order.indices();
        String name = confirming
                ? "runs to confirm " + range.value(indices.getFirst())
                : "runs from " + range.value(indices.getFirst()) + " to " + range.value(indices.getLast());
        return new Round(
                order,
                indices.stream().map(index -> Run.of(at(index, draft))).toList(),
                firstSeed,
                target.path(),
                name);
    }

    @Override
    public int units() {
        return scan.units();
    }

    @Override
    public Trial run(int unit, WorldOpener opener) {
        return scan.run(unit, opener);
    }

    @Override
    public Trial failed(int unit, RuntimeException failure, ParallelRuns runs) {
        return scan.failed(unit, failure, runs);
    }

    @Override
    public String unitName() {
        return scan.unitName();
    }

    @Override
    public Class<Trial> resultType() {
        return Trial.class;
    }

    @Override
    public TuneReport conclude(Stream<Trial> results, ParallelRuns runs) {
        return new Rounds(runs).solve(results.toList());
    }

    /** Hands out the seeds of one search, in order. */
    private final class Rounds implements Search.Player {
        private final ParallelRuns runs;

        private Round latest = scan;
        private int played;

        Rounds(ParallelRuns runs) {
            this.runs = runs;
        }

        TuneReport solve(List<Trial> scanned) {
            var search = new Search(range.last(), target, this);
            try {
                List<Point> points = points(scanned);
                requirePath(scanned);
                var answer = search.solve(points);
                String seeds = latest.firstSeed() + ".." + (latest.firstSeed() + latest.units() - 1);
                return new TuneReporter(range, target, search.points(), played).of(answer, seeds);
            } catch (InputError failure) {
                return new TuneReporter(range, target, search.points(), played)
                        .failed(String.valueOf(failure.getMessage()));
            }
        }

        @Override
        public List<Point> play(Order order, boolean confirming) {
            latest = round(order, scan.firstSeed() + played, confirming);
            return points(runs.answer(latest));
        }

        private List<Point> points(List<Trial> trials) {
            played += trials.size();
            var points = new ArrayList<Point>();
            int each = latest.order().runs();
            for (int unit = 0; unit < trials.size(); unit++) {
                long index = latest.order().indices().get(unit / each);
                if (trials.get(unit).error() != null) {
                    throw new InputError("seed " + (latest.firstSeed() + unit) + " failed with " + setting(index) + ": "
                            + trials.get(unit).error());
                }
                var point = new Point(index, 1, trials.get(unit).result(), 0);
                points.add(unit % each == 0 ? point : points.removeLast().and(point));
            }
            return points;
        }

        /** A path that no run of the scan has is a typo, and would otherwise be out of reach at 0. */
        private void requirePath(List<Trial> scanned) {
            Set<String> known = new LinkedHashSet<>();
            for (Trial trial : scanned) {
                if (trial.otherPaths() == null) {
                    return;
                }
                known.addAll(trial.otherPaths());
            }
            String metric = "metrics." + target.path();
            throw new InputError("no run has the target: "
                    + (known.contains(metric)
                            ? "'" + target.path() + "' is a metric, so write '" + metric + "'"
                            : Suggestion.unknown("path", target.path(), known)));
        }
    }
}
