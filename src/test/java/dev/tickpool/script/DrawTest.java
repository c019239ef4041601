package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code world.draw} where nobody watches, as in every run from the command line. */
@WorldTest
class DrawTest {
    @Test
    void nothingIsKeptButEachArgumentIsReadOnce() {
        TestWorld world = aWorld().directedBy("""
                        const spy = { get x() { note("x"); return 1; }, y: 2 };
                        world.draw.text(spy, { toString() { note("text"); return "a"; } }, { duration: Infinity });""").run(1);

        assertThat(world.notes()).containsExactly("x", "text");
        assertThat(world.simulation().drawings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            line(this, null)                       | line's second argument must be a point
            line(this, { x: NaN, y: 0 })           | the point's x must be a finite number
            circle(this, -1)                       | circle's radius must be 0 or more
            cone(this, 0, 60)                      | cone's range must be a finite number
            path(null)                             | path's first argument must be a list of points
            text(this, "a", { colour: "red" })     | 'colour' is not an option of a drawing; those are color
            text(this, "a", { category: 1 })       | a drawing's category must be text
            text(this, "a", { duration: -1 })      | a drawing's duration must be 0 or more seconds
            """)
    void badArgumentsAreStillErrors(String call, String message) {
        assertThat(aWorld().directedBy("world.draw." + call).failure()).hasMessageContaining(message);
    }
}
