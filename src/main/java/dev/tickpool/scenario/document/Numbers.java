package dev.tickpool.scenario.document;

/** How numbers are written for users. */
public final class Numbers {
    /** Above this, a double no longer holds every whole number. */
    static final double EXACT = 0x1p53;

    private Numbers() {}

    /** The shortest text that reads back as this number. Negative zero keeps its {@code .0}, and so its sign. */
    public static String text(double number) {
        long whole = (long) number;
        boolean plain = Math.abs(number) <= EXACT && Double.compare((double) whole, number) == 0;
        return plain ? Long.toString(whole) : Double.toString(number);
    }
}
