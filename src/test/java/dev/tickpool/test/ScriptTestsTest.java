package dev.tickpool.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;
import org.junit.platform.testkit.engine.Events;

class ScriptTestsTest {
    /** Maven runs no nested class by itself. */
    static class Enemies {
        @ScriptTests("src/test/resources/script-tests")
        void enemies() {}
    }

    @Test
    void eachTestOfTheFolderIsAJUnitTest() {
        Events tests = EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(Enemies.class))
                .execute()
                .testEvents();

        assertThat(names(tests.succeeded())).containsExactly("clock.test.ts: a second has 60 ticks");
        assertThat(names(tests.skipped())).containsExactly("clock.test.ts: later");
        assertThat(names(tests.failed())).containsExactly("clock.test.ts: time stands still");
        Event failure = tests.failed().list().getFirst();
        assertThat(failure.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("In tick 1 ", "clock.test.ts:10");
    }

    private static List<String> names(Events events) {
        return events.map(event -> event.getTestDescriptor().getDisplayName()).toList();
    }
}
