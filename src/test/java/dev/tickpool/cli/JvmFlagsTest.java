package dev.tickpool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.graalvm.polyglot.Engine;
import org.junit.jupiter.api.Test;

/** Tests run with the flags in {@code bin/*.options}, as the launcher does. */
class JvmFlagsTest {
    @Test
    void powGivesStrictMathsBits() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 20_000; i++) {
            double base = random.nextDouble(50);
            double exponent = random.nextDouble(-4, 4);

            assertThat(Math.pow(base, exponent)).isEqualTo(StrictMath.pow(base, exponent));
        }
    }

    @Test
    void truffleFindsTheCompiler() {
        try (Engine engine = Engine.create()) {
            assertThat(engine.getOptions().get("engine.Compilation")).isNotNull();
        }
    }
}
