package dev.tickpool.job.sweep;

import dev.tickpool.job.Bench;
import dev.tickpool.job.Crew;
import dev.tickpool.job.Job;
import dev.tickpool.job.Outcome.Done;
import dev.tickpool.job.Outcome.Failed;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.digest.FightDigest;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.ShellWords;
import dev.tickpool.world.Summary;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every seed under every combination of varied values. A unit is a run: seeds change fastest, the first key slowest. */
public final class Sweep implements Job<Row, SweepReport> {
    static final int MOST_COMBINATIONS = 100_000;

    private record Variant(Map<String, @Nullable Object> vary, Scenario scenario) {}

    private final Seeds seeds;
    private final List<Axis> axes;
    private final List<String> runCommand;
    private final List<Variant> variants;

    /**
     * Checks every combination, so that a bad value is refused before any run.
     *
     * @param runCommand the words of a command that runs the draft once
     */
    public Sweep(Draft draft, Seeds seeds, List<Axis> axes, List<String> runCommand) {
        this.seeds = seeds;
        this.axes = axes;
        this.runCommand = runCommand;
        variants = combinations(axes, seeds).stream()
                .map((Map<String, @Nullable Object> vary) -> new Variant(vary, check(draft, vary)))
                .toList();
    }

    private static List<Map<String, @Nullable Object>> combinations(List<Axis> axes, Seeds seeds) {
        List<Map<String, @Nullable Object>> combinations = List.of(Map.of());
        var keys = new HashSet<String>();
        for (var axis : axes) {
            long count = (long) combinations.size() * axis.values().size();
            if (!keys.add(axis.key())) {
                throw new InputError("vary: " + axis.key() + " is varied twice; give all its values at once");
            }
            if (count > MOST_COMBINATIONS || count * seeds.count() > Seeds.MOST_RUNS) {
                throw new InputError("vary: a sweep takes at most " + MOST_COMBINATIONS + " combinations and "
                        + Seeds.MOST_RUNS + " runs");
            }
            var longer = new ArrayList<Map<String, @Nullable Object>>();
            for (var start : combinations) {
                for (var value : axis.values()) {
                    var combination = new LinkedHashMap<>(start);
                    combination.put(axis.key(), value);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    private static Scenario check(Draft draft, Map<String, @Nullable Object> vary) {
        try {
            var varied = draft;
            for (var entry : vary.entrySet()) {
                varied = varied.set(entry.getKey(), entry.getValue());
            }
            return varied.check();
        } catch (InputError error) {
            throw vary.isEmpty() ? error : new InputError("with " + Cells.label(vary) + ": " + error.getMessage());
        }
    }

    @Override
    public int units() {
        return variants.size() * seeds.count();
    }

    @Override
    public Row run(int unit, Bench bench) {
        var variant = variants.get(unit / seeds.count());
        long seed = seeds.get(unit % seeds.count());
        var scenario = variant.scenario();
        var outcome = bench.attempt(() -> {
            var digest =
                    new FightDigest(options -> bench.open(scenario.world().withSeed(seed), options), bench.options());
            try (var world = digest.open()) {
                bench.step(world, scenario.ticks());
                return Summary.of(world, scenario.expect(), 0)
                        .withDigest(digest.value(again -> bench.step(again, scenario.ticks())));
            }
        });
        var row = new RowDraft(seed, variant.vary(), !scenario.expect().isEmpty());
        switch (outcome) {
            case Done(Summary summary) -> row.finished(summary);
            case Failed(String error) -> row.failed(error);
        }
        return row.build(() -> reproduce(seed, variant.vary()));
    }

    private String reproduce(long seed, Map<String, @Nullable Object> vary) {
        var words = new ArrayList<>(runCommand);
        words.addAll(List.of("--seed", Long.toString(seed)));
        axes.forEach(axis -> words.addAll(List.of("--set", axis.typed() + "=" + Axis.spell(vary.get(axis.key())))));
        return ShellWords.join(words);
    }

    @Override
    public Class<Row> resultType() {
        return Row.class;
    }

    @Override
    public SweepReport conclude(Stream<Row> results, Crew crew) {
        return SweepTally.of(results);
    }

    /** Runs one shard. Each row says where it belongs, which lets a merge check its files. */
    public Stream<Row> results(Shard shard, Crew crew) {
        String fingerprint = fingerprint();
        return crew.inParallel(
                shard.units(units()).boxed(),
                unit -> crew.run(this, unit)
                        .with(Columns.SHARD, new Stamp(shard, unit, units(), fingerprint).toString()));
    }

    /** The files that it reads, by their paths from the scenario's folder. */
    public List<String> files() {
        return variants.stream()
                .flatMap(variant -> variant.scenario().pathsRead().stream())
                .distinct()
                .toList();
    }

    public Set<String> variedKeys() {
        return variants.getFirst().vary().keySet();
    }

    /** Covers all that decides the rows, and neither where the files lie nor how they were saved. */
    private String fingerprint() {
        try {
            var digest = MessageDigest.getInstance("SHA-256");
            digest.update(Json.bytes(seeds.toString()));
            variants.forEach(variant -> digest.update(
                    Json.bytes(List.of(variant.vary(), variant.scenario().bundle()))));
            return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every JDK has SHA-256", impossible);
        }
    }
}
