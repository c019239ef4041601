package dev.tickpool.engine.report;

/**
 * How much of its fields an {@link ActorReport} holds.
 *
 * @param depth how many levels of objects are read, of which the actor itself is the first
 * @param privateFields whether those such as {@code #hp} are read, at every level
 */
public record StateDetail(int depth, boolean privateFields) {
    public static final int DEEPEST = 64;
    public static final StateDetail USUAL = new StateDetail(8, false);
}
