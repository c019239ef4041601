package dev.tickpool.engine.pattern;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.spec.Code;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One life's playing of a pattern: it runs the frames that each tick owes, and acts them out in the world. */
final class Performance implements Stage {
    private final World world;
    private final Code.Pattern code;
    private final Actor actor;
    private final Runner runner;
    private final Course course;
    private final Helm helm;

    /**
     * Time that has passed and has not been played, in parts of which a tick has 60 and a frame has {@code tickRate}.
     * A bullet starts with its shooter's, so that all generations keep the same beat at any tick rate.
     */
    private long owed;

    private boolean vanished;

    Performance(World world, Code.Pattern code, Actor actor, Runner runner, Course course, long owed) {
        this.world = world;
        this.code = code;
        this.actor = actor;
        this.runner = runner;
        this.course = course;
        this.owed = owed;
        helm = new Helm(actor, course);
    }

    void tick(double dt) {
        if (runner.isFinished()) {
            return;
        }
        int tickRate = world.clock().tickRate();
        owed += Course.FRAMES_PER_SECOND * Math.round(dt * tickRate);
        while (owed > 0 && actor.active()) {
            owed -= tickRate;
            playFrame();
        }
    }

    private void playFrame() {
        world.fuse().check();
        helm.read();
        try {
            runner.runFrame(course, this);
        } catch (PatternError e) {
            throw world.fuse().blow(e.reason()).at(new ScriptError.Place(e.file(), e.line(), 0, List.of()));
        }
        if (actor.active()) {
            helm.write();
            if (vanished) {
                world.lives().release(actor);
            }
        }
    }

    @Override
    public double aim() {
        Actor target = code.target() == null ? null : world.actors().byName(code.target());
        return target == null ? course.direction : Course.directionOf(Headings.angleTo(actor, target.x(), target.y()));
    }

    @Override
    public double random() {
        return world.dice().main().next();
    }

    @Override
    public void fire(Course fired, @Nullable Runner actions) {
        Spawn spawn = world.lives().form();
        spawn.x = actor.x();
        spawn.y = actor.y();
        spawn.z = actor.z();
        spawn.angle = fired.angle();
        spawn.vx = fired.vx();
        spawn.vy = fired.vy();
        Actor bullet = world.lives().spawn(world.pools().named(code.pool()), spawn);
        if (bullet != null && actions != null) {
            world.scheduler().drive(bullet, new Performance(world, code, bullet, actions, fired, owed)::tick);
        }
    }

    @Override
    public void vanish() {
        vanished = true;
    }
}
