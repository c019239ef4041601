package dev.tickpool.text;

/** How numbers are written for users. */
public final class Numbers {
    /** Above this, a double no longer holds every whole number. */
    private static final double EXACT = 0x1p53;

    private Numbers() {}

    /** The shortest text that reads back as this number. Negative zero keeps its {@code .0}, and so its sign. */
    public static String text(double number) {
        return isWhole(number) ? Long.toString((long) number) : Double.toString(number);
    }

    /** Whether a long holds it with nothing lost. */
    public static boolean isWhole(double number) {
        return Math.abs(number) <= EXACT && Double.compare((double) (long) number, number) == 0;
    }
}
