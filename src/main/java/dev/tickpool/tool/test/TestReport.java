package dev.tickpool.tool.test;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickpool.report.JUnitXml;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code test} answers.
 *
 * @param errors why some tests could not be found or played, so that a pass of the others does not tell enough
 * @param coverage null unless it was asked for
 */
public record TestReport(
        long passed,
        long failed,
        long skipped,
        List<TestResult> tests,
        List<String> errors,

        @JsonProperty("lcov") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        Coverage coverage) {

    static TestReport of(List<TestResult> tests, List<String> errors, @Nullable Coverage coverage) {
        return new TestReport(
                count(tests, TestResult.Status.PASSED),
                count(tests, TestResult.Status.FAILED),
                count(tests, TestResult.Status.SKIPPED),
                tests,
                errors,
                coverage);
    }

    private static long count(List<TestResult> tests, TestResult.Status status) {
        return tests.stream().filter(test -> test.status() == status).count();
    }

    /** A suite for each file. */
    public JUnitXml asJUnit() {
        var xml = new JUnitXml("test");
        for (TestResult test : tests) {
            xml.add(test.file(), test.name(), test.seconds());
            if (test.status() == TestResult.Status.SKIPPED) {
                xml.skip(test.file(), test.name());
            } else if (test.message() != null) {
                xml.fail(test.file(), test.name(), test.seed() == null, test.message(), test.explanation());
            }
        }
        errors.forEach(error -> xml.fail("test", "finding the tests", true, error, error));
        return xml;
    }
}
