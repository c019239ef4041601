package dev.tickpool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.text.DocumentLimits;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class LimitSettingsTest {
    private final ApplicationContextRunner service =
            new ApplicationContextRunner().withUserConfiguration(LimitBeans.class);

    @Test
    void theDefaultsAreThoseOfTheCommandLine() {
        service.withPropertyValues("tickpool.limits.runnerHeap=4GB").run(context -> {
            assertThat(context.getBean(WorldLimits.class)).isEqualTo(WorldLimits.DEFAULT);
            assertThat(context.getBean(DocumentLimits.class)).isEqualTo(DocumentLimits.DEFAULT);
        });
    }

    @Test
    void aLimitIsReadInAnyOfItsSpellings() {
        withVariable("TICKPOOL_LIMITS_TICKCPU", "2")
                .withPropertyValues("tickpool.limits.runner-heap=400mb")
                .run(context -> assertThat(context.getBean(WorldLimits.class))
                        .returns(Duration.ofSeconds(2), WorldLimits::tickCpu)
                        .returns(100L << 20, WorldLimits::tickAllocationBytes));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            TICKCUP   | 2s   | did you mean 'tickCpu'?
            TICKCPU   | soon | tickCpu: expected a time such as 500ms or 5s, but found 'soon'
            WORLDS    | 0    | worlds: expected a whole number above 0, but found '0'
            BODYBYTES | lots | bodyBytes: expected a size such as 256MB, but found 'lots'
            NESTING   | 501  | nesting: expected at most 500, but found 501
            """)
    void aBadLimitStopsTheStartAndIsNamed(String name, String value, String message) {
        withVariable("TICKPOOL_LIMITS_" + name, value)
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageEndingWith(message));
    }

    private ApplicationContextRunner withVariable(String name, String value) {
        return service.withInitializer(context -> context.getEnvironment()
                .getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource("test-systemEnvironment", Map.of(name, value))));
    }
}
