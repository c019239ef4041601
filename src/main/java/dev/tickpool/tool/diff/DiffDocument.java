package dev.tickpool.tool.diff;

import dev.tickpool.job.SeedError;
import dev.tickpool.play.SourceLine;
import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import dev.tickpool.report.Table;
import dev.tickpool.text.Json;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.Phrases;
import dev.tickpool.tool.kit.ScenarioInput;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A diff for a person to read. */
record DiffDocument(DiffReport report, DiffTool.Sides sides, DiffOptions options) {
    private static final int LONGEST_VALUE = 100;
    private static final int CHANGES_SHOWN = 6;

    void addTo(Document document) {
        Blocks body = document.body();
        body.onPage().note("Old: " + name(sides.old())).note("New: " + name(sides.now()));
        var outcomes = new HashMap<Long, List<DiffReport.Change>>();
        report.outcomes().forEach(ending -> outcomes.put(ending.seed(), ending.changes()));
        Set<Long> failed = report.errors().stream().map(SeedError::seed).collect(Collectors.toSet());
        var quoted = new HashSet<Block.Excerpt>();
        for (DiffReport.Difference difference : report.differences()) {
            Blocks details = body.gap().entry(headline(difference), Block.Tone.PLAIN);
            addPlace(difference, details, quoted);
            if (!failed.contains(difference.seed())) {
                details.text("outcome: " + outcome(outcomes.getOrDefault(difference.seed(), List.of())));
            }
        }
        if (report.seeds() > 1 && !report.means().isEmpty()) {
            var table = new Table("mean of all seeds", "old", "new");
            report.means().forEach(mean -> table.row("  " + mean.path(), rounded(mean.old()), rounded(mean.now())));
            body.gap().add(table);
        }
        String seeds = Words.count(report.seeds(), "seed");
        if (!report.differences().isEmpty()) {
            document.conclusion()
                    .text(
                            report.differences().size() + " of " + seeds + " played differently, and "
                                    + report.outcomes().size() + " ended differently.",
                            Block.Tone.BAD);
        } else if (failed.isEmpty()) {
            document.conclusion().text("No difference in " + seeds + ".", Block.Tone.GOOD);
        }
    }

    /** The line, which is quoted only once, and the commands that go there. */
    private void addPlace(DiffReport.Difference difference, Blocks details, Set<Block.Excerpt> quoted) {
        SourceLine at = difference.at();
        boolean isOld = difference.side() != null;
        if (at != null) {
            details.text("written at " + at + (isOld ? " on the old side, and not on the new" : ""));
            Block.Excerpt excerpt = (isOld ? sides.old() : sides.now()).excerpt(at, 0);
            details.add(quoted.add(excerpt) ? excerpt : null);
        }
        long seed = difference.seed();
        long tick = difference.tick();
        // The id of an actor that only the old side spawned would select another on the new.
        boolean oldOnly = difference.path().equals("spawned") && difference.now() == null;
        Long actor = difference.actor() == null || oldOnly
                ? null
                : difference.actor().id();
        details.add(sides.now().viewer("see it", new Block.Moment(seed, tick, actor, false)));
        if (isOld && sides.old().rerun().isFile()) {
            Long sameActor = options.ignoredTypes().isEmpty() ? actor : null;
            details.command("stop there, on the old side", sides.old().rerun().debugger(seed, tick, at, sameActor));
        } else {
            details.command("stop there", sides.now().rerun().debugger(seed, tick, isOld ? null : at, actor));
        }
    }

    private static String name(ScenarioInput side) {
        return side.rerun().file() + (side.overrides().isEmpty() ? "" : " with " + String.join(", ", side.overrides()));
    }

    private static String headline(DiffReport.Difference difference) {
        DiffReport.Who actor = difference.actor();
        String subject = actor == null
                ? ""
                : actor.type() + " #" + actor.id() + (actor.name() == null ? "" : " (" + actor.name() + ")") + " ";
        return "seed " + difference.seed() + ", tick " + difference.tick() + ": " + subject
                + change(difference.path(), difference.old(), difference.now());
    }

    private static String outcome(List<DiffReport.Change> changes) {
        return changes.isEmpty()
                ? "the same length, metrics, output and counts"
                : Phrases.some(
                        changes.stream()
                                .map(change -> change(change.path(), change.old(), change.now()))
                                .toList(),
                        CHANGES_SHOWN);
    }

    private static String change(String path, @Nullable Object old, @Nullable Object now) {
        return path + " " + value(old) + " -> " + value(now);
    }

    private static String value(@Nullable Object value) {
        return value == null ? "(none)" : Words.cut(Json.text(value), LONGEST_VALUE);
    }

    private static @Nullable Object rounded(@Nullable Object mean) {
        return mean instanceof Double number ? Phrases.rounded(number) : mean;
    }
}
