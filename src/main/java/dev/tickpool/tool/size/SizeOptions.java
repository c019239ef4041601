package dev.tickpool.tool.size;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Percent;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What size is wanted, if not the least that loses nothing.
 *
 * @param accept the share that may be lost
 * @param headroom the share to add
 */
public record SizeOptions(@Nullable Double accept, @Nullable BigDecimal headroom) {
    /**
     * Reads them from a request, or from the options of a command that sizes traces.
     *
     * @param given the value of each option by its key, or null
     * @param spelling how the user spells each
     */
    public static SizeOptions parse(Function<String, @Nullable String> given, UnaryOperator<String> spelling) {
        String accept = given.apply("accept");
        String headroom = given.apply("headroom");
        Double loss = accept == null
                ? null
                : Percent.parse(spelling.apply("accept"), accept).doubleValue();
        if (loss != null && loss > 1) {
            throw new InputError(spelling.apply("accept") + " is at most 100%, but is " + accept);
        }
        return new SizeOptions(loss, headroom == null ? null : Percent.parse(spelling.apply("headroom"), headroom));
    }
}
