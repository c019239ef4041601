package dev.tickpool.bulletml;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Plays a pattern with no engine, in the scene of a bare pattern file. It is the twin of {@code shots.cpp}. */
final class FiringRange {
    private final SplittableRandom random;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Shot> shots = new ArrayList<>();
    private int frame;

    private FiringRange(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Ends early after the frame in which there have been {@code maxShots}. */
    static List<Shot> play(BulletPattern pattern, double rank, long seed, int frames, int maxShots) {
        var range = new FiringRange(seed);
        var shooter = range.new Body(0, 100, new Course(180, 0), PatternPlayer.ofTopActions(pattern, rank));
        range.bodies.add(shooter);
        for (; range.frame < frames && range.shots.size() < maxShots; range.frame++) {
            List.copyOf(range.bodies).forEach(Body::run);
            range.bodies.forEach(Body::move);
            range.bodies.removeIf(body -> body.vanished || (body != shooter && body.isOutOfBounds()));
        }
        return range.shots;
    }

    private final class Body implements PatternWorld {
        final Course course;
        final PatternPlayer playback;
        double x;
        double y;
        boolean vanished;

        Body(double x, double y, Course course, PatternPlayer playback) {
            this.x = x;
            this.y = y;
            this.course = course;
            this.playback = playback;
        }

        void run() {
            if (playback != null && !playback.isFinished()) {
                playback.runFrame(course, this);
            }
        }

        void move() {
            x += course.speed * Math.sin(Math.toRadians(course.direction)) + course.driftX;
            y += course.speed * Math.cos(Math.toRadians(course.direction)) - course.driftY;
        }

        boolean isOutOfBounds() {
            return Math.abs(x) > 400 || Math.abs(y) > 300;
        }

        @Override
        public double aim() {
            return Course.normalised(Math.toDegrees(Math.atan2(0 - x, -100 - y)));
        }

        @Override
        public double random() {
            return random.nextDouble();
        }

        @Override
        public void fire(Course fired, PatternPlayer actions) {
            shots.add(new Shot(frame, fired.direction, fired.speed, x, y));
            bodies.add(new Body(x, y, fired, actions));
        }

        @Override
        public void vanish() {
            vanished = true;
        }
    }
}
