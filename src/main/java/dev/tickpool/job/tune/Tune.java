package dev.tickpool.job.tune;

import dev.tickpool.job.Bench;
import dev.tickpool.job.Crew;
import dev.tickpool.job.Job;
import dev.tickpool.job.tune.Response.Point;
import dev.tickpool.job.tune.Search.Order;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A search as a job. Its units are the runs of the first scan, and it concludes by playing all later rounds. */
public final class Tune implements Job<Trial, TuneReport> {
    /** Each seed of the scenario has this many to itself, so that searches with different ones are independent. */
    private static final long SEEDS_A_SEARCH = 1_000_000;

    /** Is shown each round's runs as they come, and gives them back. */
    public interface Watcher {
        Watcher NONE = (_, _, trials) -> trials.toList();

        /** The runs are somewhere, such as "from 200 to 260". */
        List<Trial> collect(int runs, String where, Stream<Trial> trials);
    }

    private final Draft draft;
    private final Range range;
    private final Target target;
    private final Round scan;

    /** Checks the scenario at the values of the scan, so that a bad range is refused before any run. */
    public Tune(Draft given, Range range, Target target) {
        this.range = range;
        this.target = target;
        given.refuseTypo(range.typed(), range.value(0), Place.in("vary " + range.typed()));
        Scenario lowest = at(0, given);
        if (target.isShare() && lowest.expect().isEmpty()) {
            throw new InputError("the target met is the share of runs that meet 'expect', and the scenario has none");
        }
        draft = lowest.draft();
        scan = round(Search.scan(range.last()), lowest.world().seed() * SEEDS_A_SEARCH + 1);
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

    private Round round(Order order, long firstSeed) {
        var scenarios = order.indices().stream().map(index -> at(index, draft)).toList();
        return new Round(order, scenarios, firstSeed, target.path());
    }

    @Override
    public int units() {
        return scan.units();
    }

    @Override
    public Trial run(int unit, Bench bench) {
        return scan.run(unit, bench);
    }

    @Override
    public Class<Trial> resultType() {
        return Trial.class;
    }

    @Override
    public TuneReport conclude(Stream<Trial> results, Crew crew) {
        return new Session(crew, Watcher.NONE).solve(results.toList());
    }

    /** Plays the scan too. */
    public TuneReport solve(Crew crew, Watcher watcher) {
        var session = new Session(crew, watcher);
        return session.solve(session.trials(scan, false));
    }

    /** Hands out the seeds of one search, in order. */
    private final class Session implements Search.Player {
        private final Crew crew;
        private final Watcher watcher;
        private Round latest = scan;
        private int runs;

        Session(Crew crew, Watcher watcher) {
            this.crew = crew;
            this.watcher = watcher;
        }

        TuneReport solve(List<Trial> scanned) {
            var search = new Search(range.last(), target, this);
            try {
                List<Point> points = points(scanned);
                requirePath(scanned);
                var answer = search.solve(points);
                String seeds = latest.firstSeed() + ".." + (latest.firstSeed() + latest.units() - 1);
                return new Reporter(range, target, search.points(), runs).of(answer, seeds);
            } catch (InputError failure) {
                return new Reporter(range, target, search.points(), runs).failed(String.valueOf(failure.getMessage()));
            }
        }

        @Override
        public List<Point> play(Order order, boolean confirming) {
            latest = round(order, scan.firstSeed() + runs);
            return points(trials(latest, confirming));
        }

        List<Trial> trials(Round round, boolean confirming) {
            List<Long> indices = round.order().indices();
            String where = confirming
                    ? "to confirm " + range.value(indices.getFirst())
                    : "from " + range.value(indices.getFirst()) + " to " + range.value(indices.getLast());
            return watcher.collect(round.units(), where, round.results(IntStream.range(0, round.units()), crew));
        }

        private List<Point> points(List<Trial> trials) {
            runs += trials.size();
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
