package dev.tickpool.play;

import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Scenario;
import java.util.List;

/**
 * What is to be played.
 *
 * @param ticks where it ends, unless a script stops it sooner
 */
public record Run(WorldSpec spec, long ticks, List<Expectation> expect) {
    public static Run of(Scenario scenario) {
        return new Run(scenario.world(), scenario.ticks(), scenario.expect());
    }

    public long seed() {
        return spec.seed();
    }

    public Run withSeed(long seed) {
        return new Run(spec.withSeed(seed), ticks, expect);
    }

    public Run endingAt(long tick) {
        return new Run(spec, tick, expect);
    }
}
