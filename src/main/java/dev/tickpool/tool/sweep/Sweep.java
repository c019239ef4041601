package dev.tickpool.tool.sweep;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Play;
import dev.tickpool.play.Rerun;
import dev.tickpool.play.Results;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.play.fight.FightDigest;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.SharedRows;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.tool.kit.ScenarioInput;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Every seed under every combination of varied values. A unit is a run: seeds change fastest, the first key slowest. */
public final class Sweep implements Job<Row, SweepReport> {
    static final int MOST_COMBINATIONS = 100_000;

    private record Variant(Map<String, @Nullable Object> vary, Scenario scenario) {}

    private final Seeds seeds;
    private final List<VariedKey> keys;
    private final Rerun rerun;
    private final List<Variant> variants;
    private final boolean sampled;
    private final @Nullable Shard shard;
    private final String fingerprint;

    private Sweep(
            Seeds seeds,
            List<VariedKey> keys,
            Rerun rerun,
            List<Variant> variants,
            boolean sampled,
            @Nullable Shard shard) {
        this.seeds = seeds;
        this.keys = keys;
        this.rerun = rerun;
        this.variants = variants;
        this.sampled = sampled;
        this.shard = shard;
        fingerprint = shard == null ? "" : fingerprint();
    }

    /**
     * Checks every combination, so that a bad value is refused before any run.
     *
     * @param sampled whether the report keeps what a page plots
     */
    public static Sweep of(ScenarioInput scenario, Seeds seeds, List<VariedKey> keys, boolean sampled) {
        var rows = new SharedRows();
        List<Variant> variants = combinations(keys, seeds).stream()
                .map((Map<String, @Nullable Object> vary) ->
                        new Variant(vary, rows.share(check(scenario.draft(), vary))))
                .toList();
        return new Sweep(seeds, keys, scenario.rerun(), variants, sampled, null);
    }

    /** Only that part. Each of its rows says where it belongs, which lets a merge check its files. */
    public Sweep shard(Shard part) {
        return new Sweep(seeds, keys, rerun, variants, sampled, part);
    }

    /** Only that run, of another scenario. */
    public Sweep only(Baseline.RunKey run, ScenarioInput scenario) {
        var variant = new Variant(run.vary(), check(scenario.draft(), run.vary()));
        return new Sweep(Seeds.of(run.seed()), keys, rerun, List.of(variant), false, null);
    }

    private static List<Map<String, @Nullable Object>> combinations(List<VariedKey> keys, Seeds seeds) {
        List<Map<String, @Nullable Object>> combinations = List.of(Map.of());
        var names = new HashSet<String>();
        for (var varied : keys) {
            long count = (long) combinations.size() * varied.values().size();
            if (!names.add(varied.key())) {
                throw new InputError("vary: " + varied.key() + " is varied twice; give all its values at once");
            }
            if (count > MOST_COMBINATIONS || count * seeds.count() > Seeds.MOST_RUNS) {
                throw new InputError("vary: a sweep takes at most " + MOST_COMBINATIONS + " combinations and "
                        + Seeds.MOST_RUNS + " runs");
            }
            var longer = new ArrayList<Map<String, @Nullable Object>>();
            for (var start : combinations) {
                for (var value : varied.values()) {
                    var combination = new LinkedHashMap<>(start);
                    combination.put(varied.key(), value);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    static Scenario check(Draft draft, Map<String, @Nullable Object> vary) {
        try {
            var varied = draft;
            for (var entry : vary.entrySet()) {
                varied = varied.set(entry.getKey(), entry.getValue());
            }
            return varied.check();
        } catch (InputError error) {
            throw vary.isEmpty() ? error : new InputError("with " + RowCells.label(vary) + ": " + error.getMessage());
        }
    }

    @Override
    public int units() {
        return shard == null ? runs() : shard.share(runs());
    }

    @Override
    public String unitName() {
        return "runs";
    }

    @Override
    public Row run(int unit, WorldOpener opener) {
        try (Play play = opener.open(Run.of(variantOf(unit).scenario()).withSeed(seedOf(unit)))) {
            var digest = FightDigest.of(play);
            play.toEnd();
            return row(unit, row -> row.finished(digest.summary()));
        }
    }

    @Override
    public Row failed(int unit, RuntimeException failure, ParallelRuns runs) {
        return row(unit, row -> row.failed(Results.repeatable(failure)));
    }

    private Row row(int unit, Consumer<RowDraft> ending) {
        Variant variant = variantOf(unit);
        var draft = new RowDraft(
                seedOf(unit), variant.vary(), !variant.scenario().expect().isEmpty());
        ending.accept(draft);
        Row row = draft.build(() -> rerun.run(seedOf(unit), assignments(variant.vary())));
        return shard == null
                ? row
                : row.with(Columns.SHARD, new ShardStamp(shard, placeOf(unit), runs(), fingerprint).toString());
    }

    private int runs() {
        return variants.size() * seeds.count();
    }

    /** In the whole sweep. */
    private int placeOf(int unit) {
        return shard == null ? unit : shard.index() + unit * shard.count();
    }

    private Variant variantOf(int unit) {
        return variants.get(placeOf(unit) / seeds.count());
    }

    private long seedOf(int unit) {
        return seeds.get(placeOf(unit) % seeds.count());
    }

    /** A combination as values of {@code --set}. */
    public List<String> assignments(Map<String, @Nullable Object> vary) {
        return keys.stream()
                .map(key -> key.typed() + "=" + Documents.spell(vary.get(key.key())))
                .toList();
    }

    @Override
    public Class<Row> resultType() {
        return Row.class;
    }

    @Override
    public SweepReport conclude(Stream<Row> results, ParallelRuns runs) {
        return SweepTally.of(results, sampled);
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
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update(Json.bytes(seeds.toString()));
        variants.forEach(variant -> digest.update(
                Json.bytes(List.of(variant.vary(), variant.scenario().bundle()))));
        return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
    }
}
