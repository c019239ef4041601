package dev.tickpool.cli;

import dev.tickpool.debug.BreakAt;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.job.Line;
import dev.tickpool.job.diff.DiffReport;
import dev.tickpool.job.diff.DiffReport.Change;
import dev.tickpool.job.diff.DiffReport.Difference;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.Json;
import dev.tickpool.text.Words;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A diff for a person to read.
 *
 * @param now the new scenario, whose lines it quotes
 * @param run the words of the command that plays it once
 */
record DiffText(PrintWriter out, Draft now, List<String> run, ViewerHint viewer) {
    private static final int LONGEST_VALUE = 100;
    private static final int CHANGES_SHOWN = 6;

    void print(DiffReport report) {
        var endings = new HashMap<Long, List<Change>>();
        report.outcomes().forEach(ending -> endings.put(ending.seed(), ending.changes()));
        var quoted = new HashSet<Line>();
        for (var difference : report.differences()) {
            out.println(Terminal.plain(headline(difference)));
            var at = difference.at();
            if (at != null) {
                out.println("  written at " + Terminal.plain(at.script()) + ":" + at.line());
                if (quoted.add(at)) {
                    Excerpt.print(out, new ScriptError.Place(at.script(), at.line(), 0, List.of()), now);
                }
            }
            var actor = difference.actor();
            // The id of one that only the old side spawned would select another.
            boolean oldOnly = difference.path().equals("spawned") && difference.now() == null;
            Long selected = actor == null || oldOnly ? null : actor.id();
            out.println("  see it: " + viewer.commandFor(difference.seed(), difference.tick(), selected));
            var stop = new BreakAt(difference.tick(), at, actor == null ? null : actor.id());
            out.println("  stop there: " + DebugOptions.command(run, difference.seed(), stop));
            if (report.errors().stream().noneMatch(error -> error.seed() == difference.seed())) {
                out.println(
                        "  outcome: " + Terminal.plain(outcome(endings.getOrDefault(difference.seed(), List.of()))));
            }
            out.println();
        }
        if (report.seeds() > 1 && !report.means().isEmpty()) {
            var table = new Table("mean of all seeds", "old", "new");
            report.means().forEach(mean -> table.row("  " + mean.path(), rounded(mean.old()), rounded(mean.now())));
            table.print(out);
            out.println();
        }
        if (!report.differences().isEmpty()) {
            out.println(report.differences().size() + " of " + seeds(report.seeds()) + " played differently, and "
                    + report.outcomes().size() + " ended differently.");
        } else if (report.errors().isEmpty()) {
            out.println("No difference in " + seeds(report.seeds()) + ".");
        }
        out.flush();
    }

    private static String headline(Difference difference) {
        var actor = difference.actor();
        String subject = actor == null
                ? ""
                : actor.type() + " #" + actor.id() + (actor.name() == null ? "" : " (" + actor.name() + ")") + " ";
        return "seed " + difference.seed() + ", tick " + difference.tick() + ": " + subject
                + change(difference.path(), difference.old(), difference.now());
    }

    private static String outcome(List<Change> changes) {
        String some = changes.stream()
                .limit(CHANGES_SHOWN)
                .map(change -> change(change.path(), change.old(), change.now()))
                .collect(Collectors.joining(", "));
        int more = changes.size() - CHANGES_SHOWN;
        return changes.isEmpty()
                ? "the same length, metrics, output and counts"
                : more > 0 ? some + ", and " + more + " more" : some;
    }

    private static String change(String path, @Nullable Object old, @Nullable Object now) {
        return path + " " + value(old) + " -> " + value(now);
    }

    private static String value(@Nullable Object value) {
        return value == null ? "(none)" : Words.cut(Json.text(value), LONGEST_VALUE);
    }

    private static @Nullable Object rounded(@Nullable Object mean) {
        return mean instanceof Double number ? SweepText.round(number) : mean;
    }

    private static String seeds(int count) {
        return count + (count == 1 ? " seed" : " seeds");
    }
}
