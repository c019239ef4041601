package dev.tickpool.bulletml;

import java.util.List;

/** Plays a pattern's top actions, or one bullet's actions, a frame at a time. */
final class PatternPlayer {
    private final ActionThread[] threads;
    private long frame;

    private PatternPlayer(ActionThread... threads) {
        this.threads = threads;
    }

    static PatternPlayer ofTopActions(BulletPattern pattern, double rank) {
        return new PatternPlayer(pattern.topActions.stream()
                .map(action -> new ActionThread(pattern, rank, List.of(action), new double[0]))
                .toArray(ActionThread[]::new));
    }

    static PatternPlayer ofBullet(
            BulletPattern pattern, double rank, List<PatternCommand> actions, double[] parameters) {
        return new PatternPlayer(new ActionThread(pattern, rank, actions, parameters));
    }

    /**
     * Runs the next frame, which may change the course.
     *
     * @throws PatternError if a number is not finite, or the frame would not end
     */
    void runFrame(Course course, PatternWorld patternWorld) {
        for (ActionThread thread : threads) {
            thread.runFrame(frame, course, patternWorld);
        }
        frame++;
    }

    /** Whether further frames would do nothing. */
    boolean isFinished() {
        for (ActionThread thread : threads) {
            if (!thread.isFinished()) {
                return false;
            }
        }
        return true;
    }
}
