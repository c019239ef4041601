package dev.tickpool.tool.kit;

/** The runs of which something holds, such as that they met {@code expect}, with Wilson's 95% interval of their share. */
public record Share(int runs, double share, double ciLow, double ciHigh) {
    /** How many standard errors 95% of a normal distribution lie within. */
    public static final double Z = 1.959963984540054;

    public static Share of(int some, int all) {
        double share = (double) some / all;
        double centre = (some + Z * Z / 2) / (all + Z * Z);
        double margin = Z * Math.sqrt(all * share * (1 - share) + Z * Z / 4) / (all + Z * Z);
        return new Share(some, share, some == 0 ? 0 : centre - margin, some == all ? 1 : centre + margin);
    }
}
