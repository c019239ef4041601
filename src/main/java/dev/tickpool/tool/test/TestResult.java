package dev.tickpool.tool.test;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.play.SourceLine;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.TerminalText;
import dev.tickpool.script.DeclaredTest;
import dev.tickpool.text.Words;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/**
 * How one test went. The seed, the tick, the message and the line are those of its first failure, and else null.
 *
 * @param file as the user would name it
 * @param at its script is a path from the scenario's folder, as in every report
 * @param seeds how many it was played with
 * @param details of a failure, for a person
 */
public record TestResult(
        String name,
        String file,
        Status status,
        @Nullable Long seed,
        @Nullable Long tick,
        @Nullable String message,
        @Nullable SourceLine at,
        @JsonIgnore int seeds,
        @JsonIgnore double seconds,
        @JsonIgnore Blocks details) {

    public enum Status {
        PASSED,
        FAILED,
        SKIPPED;

        @JsonValue
        String word() {
            return Words.of(this);
        }
    }

    static TestResult passed(PlannedTest test, double seconds) {
        return new TestResult(
                test.name(), test.file(), Status.PASSED, null, null, null, null, test.runs(), seconds, new Blocks());
    }

    static TestResult skipped(PlannedTest test) {
        return new TestResult(test.name(), test.file(), Status.SKIPPED, null, null, null, null, 0, 0, new Blocks());
    }

    static TestResult unplayable(PlannedTest test, String fault) {
        SourceLine at = lineOf(test.declared());
        return new TestResult(
                test.name(), test.file(), Status.FAILED, null, null, fault, at, 0, 0, new Blocks().text(fault));
    }

    static TestResult failed(PlannedTest test, TestFailure failure, double seconds) {
        return new TestResult(
                test.name(),
                test.file(),
                Status.FAILED,
                failure.seed(),
                failure.error().tick(),
                failure.message(),
                failure.line(),
                test.runs(),
                seconds,
                failure.details());
    }

    static @Nullable SourceLine lineOf(DeclaredTest test) {
        return test.script() == null ? null : new SourceLine(test.script(), test.line());
    }

    /** The details as a terminal shows them. */
    public String explanation() {
        var text = new StringWriter();
        TerminalText.print(details, new PrintWriter(text));
        return text.toString();
    }
}
