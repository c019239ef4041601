package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 6.3: scripts see no clock and no entropy but the world's. */
@WorldTest
class EntropyTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 42, -7})
    void mathRandomIsSplitMix64FromTheSeed(long seed) {
        var world = aWorld().with("seed: " + seed)
                .directedBy("for (let i = 0; i < 5; i++) { console.log(`${Math.random()}`); yield; }")
                .run(5);

        assertThat(world.notes().stream().map(Double::valueOf))
                .containsExactlyElementsOf(
                        new SplittableRandom(seed).doubles(5).boxed().toList());
    }

    @Test
    void dateFollowsWorldTime() {
        var world = aWorld().directedBy("""
                        const start = Date.now();
                        yield 1.5;
                        note(start, Date.now(), new Date().getTime(), Date() === new Date().toString());
                        note(new (new Date().constructor)().getTime());""").run(90);

        assertThat(world.notes()).containsExactly("0 1500 1500 true", "1500");
    }

    @Test
    void noOtherClockRuns() {
        var world = aWorld().directedBy("""
                        const clocks = () => [
                          globalThis.performance?.now(),
                          globalThis.Temporal?.Now.instant().epochMilliseconds,
                          globalThis.Intl && new Intl.DateTimeFormat("en", { year: "numeric" }).format().replace("1970", ""),
                        ];
                        note(clocks().filter(Boolean).length);""").start();

        assertThat(world.notes()).containsExactly("0");
    }

    @Test
    void theLocaleAndTheZoneAreNotTheMachines() {
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        var formats = aWorld().directedBy("""
                const date = new Date(2020, 0, 2, 3);
                note(date.getTime(), date.toString(), date.toLocaleString(), (1234.5).toLocaleString());
                note("i".toLocaleUpperCase(), "ä".localeCompare("z"));""");
        var here = formats.start().notes();
        try {
            Locale.setDefault(Locale.of("tr", "TR"));
            TimeZone.setDefault(TimeZone.getTimeZone("Asia/Seoul"));

            assertThat(formats.start().notes()).isEqualTo(here);
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "expm1", "log", "log10",
                "log1p", "cbrt", "sqrt", "atan2", "pow", "hypot"
            })
    void mathGivesTheBitsOfStrictMath(String function) throws ReflectiveOperationException {
        int arity = List.of("atan2", "pow", "hypot").contains(function) ? 2 : 1;
        var strict = StrictMath.class.getMethod(
                function, Collections.nCopies(arity, double.class).toArray(Class[]::new));
        var world = aWorld().directedBy("""
                        const input = () => Math.random() * (Math.random() < 0.5 ? 1 : 20);
                        for (let i = 0; i < 300; i++) {
                          const inputs = Array.from({ length: %d }, input);
                          console.log([Math.%s(...inputs), ...inputs].join(" "));
                        }""".formatted(arity, function)).start();

        assertThat(world.notes()).hasSize(300);
        for (String line : world.notes()) {
            Object[] numbers = Stream.of(line.split(" ")).map(Double::valueOf).toArray();
            assertThat(numbers[0]).as(line).isEqualTo(strict.invoke(null, Arrays.copyOfRange(numbers, 1, arity + 1)));
        }
    }

    @Test
    void mathKeepsJavaScriptsWayWithOddArguments() {
        var world = aWorld().directedBy("""
                        note(Math.sin(), Math.cos("0"), Math.exp(null), Math.pow(1, Infinity), Math.pow(NaN, 0));
                        note(Math.hypot(), Math.hypot(-2), Math.hypot(2, 3, 6), Math.hypot(NaN, Infinity));
                        note(Math.log2(2 ** 29) === 29, Math.asinh(1), Math.acosh(1), Math.atanh(1));""").start();

        assertThat(world.notes()).containsExactly("NaN 1 1 NaN 1", "0 2 7 Infinity", "true 0.881373587 0 Infinity");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "async onBeginPlay() {}",
                "async onSpawnFromPool() {}",
                "async onTick() {}",
                "async onHit() {}",
                "onTick() { this.release(); } async onReturnToPool() {}",
                "onTick() { return Promise.resolve(); }",
                "onTick() { this.after(0, async () => {}); }",
                "onTick() { this.start(async function* () {}); }"
            })
    void aHookThatReturnsAPromiseIsAnErrorThatPointsToCoroutines(String members) {
        var error = aWorld().scripted("Ship", "collider: { shape: sphere, radius: 1, channel: a, hits: [a] }", members)
                .actor("type: Ship")
                .actor("type: Ship")
                .failure();

        assertThat(error.reason()).containsAnyOf("coroutine", "generator");
    }
}
