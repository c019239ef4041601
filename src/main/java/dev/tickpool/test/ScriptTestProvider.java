package dev.tickpool.test;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.runner.Launch;
import dev.tickpool.runner.Runners;
import dev.tickpool.script.SharedEngine.Outlook;
import dev.tickpool.tool.test.FolderProject;
import dev.tickpool.tool.test.PlannedTest;
import dev.tickpool.tool.test.TestOptions;
import dev.tickpool.tool.test.TestResult;
import dev.tickpool.tool.test.TestRuns;
import dev.tickpool.tool.test.TestSuite;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Finds the tests of a {@link ScriptTests}, and plays each when JUnit comes to it. */
final class ScriptTestProvider implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), ScriptTests.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        ScriptTests wanted = AnnotationSupport.findAnnotation(context.getTestMethod(), ScriptTests.class)
                .orElseThrow();
        List<Path> paths = Stream.of(wanted.value()).map(Path::of).toList();
        var suite = new TestSuite(
                new FolderProject(Path.of(""), paths, List.of(), "tickpool"),
                new TestOptions(wanted.grep(), null, false));
        // JUnit closes these when the last test of all has run.
        Runners runners = context.getRoot()
                .getStore(ExtensionContext.Namespace.create(ScriptTests.class))
                .computeIfAbsent(
                        Runners.class, _ -> Runners.children(Launch.likeThisJvm(Outlook.MANY_RUNS)), Runners.class);
        TestSuite.Plan plan;
        try (var runs = runsOn(runners)) {
            plan = suite.plan(runs.results(suite));
        }
        return Stream.concat(
                plan.errors().stream()
                        .map(error -> new Invocation("finding the tests", false, () -> {
                            throw new IllegalArgumentException(error);
                        })),
                plan.tests().stream()
                        .map(test -> new Invocation(
                                Path.of(test.file()).getFileName() + ": " + test.name(),
                                test.declared().skipped(),
                                () -> play(test, runners))));
    }

    private static ParallelRuns runsOn(Runners runners) {
        return new ParallelRuns(runners, Runtime.getRuntime().availableProcessors(), WorldLimits.DEFAULT);
    }

    private static void play(PlannedTest test, Runners runners) {
        try (var runs = runsOn(runners)) {
            TestResult result = runs.answer(new TestRuns(new TestSuite.Plan(List.of(test), List.of()), false))
                    .tests()
                    .getFirst();
            if (result.status() == TestResult.Status.FAILED) {
                throw new AssertionError(result.explanation());
            }
        }
    }

    private record Invocation(String name, boolean skipped, Runnable check)
            implements TestTemplateInvocationContext, ExecutionCondition, BeforeTestExecutionCallback {
        @Override
        public String getDisplayName(int index) {
            return name;
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return skipped ? ConditionEvaluationResult.disabled("test.skip") : ConditionEvaluationResult.enabled(null);
        }

        @Override
        public void beforeTestExecution(ExtensionContext context) {
            check.run();
        }
    }
}
