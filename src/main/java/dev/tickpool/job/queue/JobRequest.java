package dev.tickpool.job.queue;

import dev.tickpool.job.Job;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.audit.Audit;
import dev.tickpool.job.diff.Diff;
import dev.tickpool.job.diff.Leniency;
import dev.tickpool.job.size.Sizing;
import dev.tickpool.job.sweep.Axis;
import dev.tickpool.job.sweep.Cells;
import dev.tickpool.job.sweep.Sweep;
import dev.tickpool.job.tune.Range;
import dev.tickpool.job.tune.Target;
import dev.tickpool.job.tune.Tune;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A checked request for a job.
 *
 * @param json the request as it is stored, from which any worker makes the same job
 */
public record JobRequest(Kind kind, Job<?, ?> job, String json) {
    /** The server knows no file, so a failing row's command names the one that the client would save. */
    private static final List<String> RUN_COMMAND = List.of("tickpool", "run", "scenario.json");

    /** Which command's work it is. */
    public enum Kind {
        SWEEP,
        SIZE,
        AUDIT,
        DIFF,
        TUNE
    }

    public static JobRequest read(Node body, DocumentLimits limits) {
        var request = checked(body, limits);
        var draft = Draft.of(body.get("scenario"), limits);
        if (request.kind() == Kind.SWEEP) {
            axes(body.get("vary")).forEach(axis -> axis.refuseTypos(draft));
        }
        return request;
    }

    private static JobRequest checked(Node body, DocumentLimits limits) {
        var kind = body.get("kind").choice(Kind.class);
        if (kind != Kind.SWEEP
                && kind != Kind.TUNE
                && !body.get("vary").entries().isEmpty()) {
            throw body.get("vary").error("only a sweep and a tuning vary keys");
        }
        body.keys(
                switch (kind) {
                    case SWEEP, SIZE, AUDIT -> List.of("kind", "scenario", "seeds", "vary");
                    case DIFF -> List.of("kind", "scenario", "seeds", "old", "set", "tolerance", "ignoreTypes");
                    case TUNE -> List.of("kind", "scenario", "vary", "target", "precision");
                });
        return new JobRequest(kind, job(kind, body, limits), Json.text(body.data()));
    }

    /** A job that was accepted is not questioned again. */
    public static JobRequest stored(String json) {
        return checked(Documents.json(json, null, DocumentLimits.NONE), DocumentLimits.NONE);
    }

    private static Job<?, ?> job(Kind kind, Node body, DocumentLimits limits) {
        var draft = Draft.of(body.get("scenario").required(), limits);
        var seeds = body.get("seeds").orNull(JobRequest::seeds);
        var many = seeds == null ? Seeds.parse(Seeds.DEFAULT) : seeds;
        return switch (kind) {
            case SWEEP -> new Sweep(draft, many, axes(body.get("vary")), RUN_COMMAND);
            case SIZE -> {
                var scenario = draft.check();
                yield new Sizing(scenario.world(), scenario.ticks(), many);
            }
            case AUDIT -> {
                var scenario = draft.check();
                var world = scenario.world();
                yield new Audit(world, scenario.ticks(), seeds == null ? Seeds.of(world.seed()) : seeds);
            }
            case DIFF -> diff(body, draft, seeds, limits);
            case TUNE -> tune(body, draft);
        };
    }

    private static Tune tune(Node body, Draft draft) {
        var range = Range.parse(assignment(body.get("vary"), "{\"params.hp\": \"100..400\"}"), draft);
        String precision = body.get("precision").orNull(given -> Cells.text(given.data()));
        return new Tune(draft, range, Target.parse(assignment(body.get("target"), "{\"met\": 0.6}"), precision));
    }

    /** Takes an object with one key, or the command line's own {@code KEY=VALUE}. */
    private static String assignment(Node node, String example) {
        if (node.required().isText()) {
            return node.text();
        }
        if (!node.isObject() || node.entries().size() != 1) {
            throw node.expected("one key and its value, such as " + example);
        }
        var only = node.entries().entrySet().iterator().next();
        return only.getKey() + "=" + Cells.text(only.getValue().data());
    }

    /** As on the command line, {@code set} is the change to one scenario, or an override for both of two. */
    private static Diff diff(Node body, Draft draft, @Nullable Seeds seeds, DocumentLimits limits) {
        Node set = body.get("set");
        if (!body.has("old") && set.entries().isEmpty()) {
            throw body.error("a diff needs 'old', the scenario to compare with, or 'set', a change to this one");
        }
        Draft old = body.has("old") ? overridden(Draft.of(body.get("old").required(), limits), set) : draft;
        var leniency = new Leniency(
                body.get("tolerance").or(0.0, Node::nonNegative),
                body.get("ignoreTypes").items().stream().map(Node::text).toList());
        return new Diff(old.check(), overridden(draft, set).check(), seeds, leniency);
    }

    private static Draft overridden(Draft draft, Node set) {
        Draft changed = draft;
        for (var entry : set.entries().entrySet()) {
            changed.refuseTypo(
                    entry.getKey(), entry.getValue().data(), entry.getValue().place());
            changed = changed.set(Draft.bare(entry.getKey()), entry.getValue().data());
        }
        return changed;
    }

    private static Seeds seeds(Node seeds) {
        if (seeds.isText()) {
            return Seeds.parse(seeds.text());
        }
        if (!seeds.isList() || seeds.items().isEmpty()) {
            throw seeds.expected("a range such as \"1..100\", or a list of at least one seed");
        }
        return Seeds.parse(seeds.items().stream()
                .map(seed -> Long.toString(seed.whole(Long.MIN_VALUE, Long.MAX_VALUE)))
                .collect(Collectors.joining(",")));
    }

    private static List<Axis> axes(Node vary) {
        var axes = new ArrayList<Axis>();
        vary.entries().forEach((key, values) -> {
            if (values.isText()) {
                axes.add(Axis.parse(key + "=" + values.text()));
                return;
            }
            var data = new ArrayList<@Nullable Object>();
            values.items().forEach(value -> data.add(value.data()));
            axes.add(new Axis(key, data));
        });
        return axes;
    }
}
