package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@WorldTest
class RandomStreamTest {
    private static final String WAVES = "note(world.random('waves').next());";

    @Test
    void drawingFromOneStreamChangesNoOther() {
        String all = WAVES + "note(Math.random());" + WAVES;

        assertThat(notes(1, "world.random('weapon').next();" + all.replace(";", "; world.random('weapon').next();")))
                .isEqualTo(notes(1, all))
                .doesNotHaveDuplicates();
        assertThat(notes(1, "Math.random();" + WAVES)).isEqualTo(notes(1, WAVES));
    }

    @Test
    void aStreamDependsOnTheSeedAndOnItsName() {
        assertThat(notes(1, WAVES))
                .isNotEqualTo(notes(2, WAVES))
                .isNotEqualTo(notes(1, WAVES.replace("waves", "wavet")));
        // These two names have the same String.hashCode.
        assertThat(notes(1, "note(world.random('Aa').next()); note(world.random('BB').next());"))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachKindOfDrawCoversItsRangeAndNoMore() {
        var notes = notes(1, """
                const rolls = world.random("dice");
                const seen = (draw) => note([...new Set(Array.from({ length: 200 }, draw))].sort());
                seen(() => rolls.int(-1, 2));
                seen(() => Math.floor(rolls.range(5, 8)));
                seen(() => Math.floor(rolls.next()));
                seen(() => rolls.pick(["a", "b", "c"]));
                for (const p of [0, 0.5, 1]) seen(() => rolls.chance(p));""");

        assertThat(notes).containsExactly("-1,0,1,2", "5,6,7", "0", "a,b,c", "false", "false,true", "true");
    }

    @Test
    void chanceComesTrueAsOftenAsItSays() {
        var notes = notes(
                1, "note(Array.from({ length: 2500 }, () => world.random('c').chance(0.2)).filter(Boolean).length);");

        // The mean is 500, and the standard deviation 20.
        assertThat(Integer.parseInt(notes.getFirst())).isBetween(420, 580);
    }

    @Test
    void aDrawChangesTheHash() {
        assertThat(aWorld().directedBy("world.random('a').next();").start().hash())
                .isNotEqualTo(aWorld().directedBy("").start().hash());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pick([])", "int(3, 1)", "range(1)"})
    void aDrawWithNothingToChooseFromIsAnError(String draw) {
        var error = aWorld().directedBy("world.random('a')." + draw).failure();

        assertThat(error.reason()).contains(draw.substring(0, draw.indexOf('(')));
    }

    private static List<String> notes(int seed, String statements) {
        return aWorld().with("seed: " + seed).directedBy(statements).start().notes();
    }
}
