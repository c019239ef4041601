package dev.tickpool.tool.diff;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.ToolRequest;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a diff passes over.
 *
 * @param tolerance how far apart two numbers may be
 */
public record DiffOptions(double tolerance, List<String> ignoredTypes) {
    /** Rounding grows with a number, so a large one may also be off by this share of itself. */
    private static final double ROUNDING = 1e-9;

    public DiffOptions {
        if (!Double.isFinite(tolerance) || tolerance < 0) {
            throw new InputError("tolerance: it must be a finite number from 0, such as 1e-9, but is " + tolerance);
        }
    }

    static DiffOptions of(ToolRequest request) {
        String tolerance = Objects.requireNonNullElse(request.text("tolerance"), "0");
        Stream<String> types =
                request.options().get("ignoreTypes").items().stream().map(Node::text);
        if (request.origin() == ToolRequest.Origin.COMMAND_LINE) {
            types = types.flatMap(Pattern.compile(",")::splitAsStream);
        }
        try {
            return new DiffOptions(Double.parseDouble(tolerance), types.toList());
        } catch (NumberFormatException _) {
            throw new InputError(request.nameOf("tolerance") + ": '" + tolerance + "' is not a number");
        }
    }

    /** Whether nothing is passed over. */
    boolean isExact() {
        return tolerance == 0 && ignoredTypes.isEmpty();
    }

    boolean same(double a, double b) {
        double apart = Math.abs(a - b);
        if (!Double.isFinite(apart)) {
            return Double.compare(a, b) == 0;
        }
        return apart <= tolerance || apart <= Math.min(tolerance, ROUNDING) * Math.abs(a);
    }

    /** Rounding may carry a heading from 180° to -180°. */
    boolean sameAngle(double a, double b) {
        return same(a, b) || (tolerance > 0 && same(Math.IEEEremainder(a - b, 360), 0));
    }
}
