package dev.tickpool.tool.tune;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Play;
import dev.tickpool.play.Results;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.world.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Plays one order of a search. A unit is a run, and has the seed {@code firstSeed + unit}.
 *
 * @param runs one for each of the order's indices
 * @param unitName says which values they try, as in "runs from 200 to 260"
 */
record Round(Search.Order order, List<Run> runs, long firstSeed, String path, String unitName)
        implements Job<Trial, List<Trial>> {
    @Override
    public int units() {
        return runs.size() * order.runs();
    }

    @Override
    public Trial run(int unit, WorldOpener opener) {
        try (Play play = opener.open(runs.get(unit / order.runs()).withSeed(firstSeed + unit))) {
            Summary summary = play.toEnd().summary();
            var numbers = new LinkedHashMap<String, Number>(Map.of(Target.MET, summary.met() ? 1 : 0));
            numbers.putAll(Results.numbers(summary));
            Number result = numbers.get(path);
            String error = Results.expectationError(summary);
            return result == null || error != null
                    ? new Trial(0, List.copyOf(numbers.keySet()), error)
                    : new Trial(result.doubleValue(), null, null);
        }
    }

    @Override
    public Trial failed(int unit, RuntimeException failure, ParallelRuns runs) {
        return new Trial(0, null, failure.getMessage());
    }

    @Override
    public Class<Trial> resultType() {
        return Trial.class;
    }

    @Override
    public List<Trial> conclude(Stream<Trial> results, ParallelRuns runs) {
        return results.toList();
    }
}
