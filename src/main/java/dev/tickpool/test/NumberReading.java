package dev.tickpool.test;

import static org.assertj.core.api.Assertions.fail;

import dev.tickpool.text.Json;
import java.util.Map;
import org.assertj.core.api.AssertProvider;
import org.assertj.core.api.DoubleAssert;

/** As a {@link Reading}, for a number. Ranges include their ends. */
public final class NumberReading implements AssertProvider<DoubleAssert> {
    private final Reading<Double> reading;

    NumberReading(Reading<Double> reading) {
        this.reading = reading;
    }

    /** As it is now. It fails if there is no number at the path. */
    public double get() {
        Reading.Sample<Double> sample = reading.sample();
        Double value = sample.value();
        return value != null ? value : fail("[%s] expected a number, but found null", sample.description());
    }

    public WorldCondition is(double expected) {
        return reading.is(expected);
    }

    public WorldCondition atLeast(double min) {
        return reading.condition(Map.of("min", min), "is at least " + Json.text(min));
    }

    public WorldCondition atMost(double max) {
        return reading.condition(Map.of("max", max), "is at most " + Json.text(max));
    }

    public WorldCondition between(double min, double max) {
        return reading.condition(Map.of("min", min, "max", max), "is from " + Json.text(min) + " to " + Json.text(max));
    }

    @Override
    public DoubleAssert assertThat() {
        Reading.Sample<Double> sample = reading.sample();
        return new DoubleAssert(sample.value()).as("%s", sample.description());
    }
}
