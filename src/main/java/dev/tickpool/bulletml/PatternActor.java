package dev.tickpool.bulletml;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.timer.Clock;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * One life of an actor that plays a pattern. In each tick it runs the pattern's frames that are due, and moves and
 * fires as they say.
 */
final class PatternActor implements PatternWorld {
    /**
     * What all of a type's pattern actors share with the bullets that they fire.
     *
     * @param behind bullets that were fired early in a tick of several frames, and are owed the rest of them
     */
    record Setting(World world, Code.Pattern code, Queue<PatternActor> behind) {}

    private final Setting setting;
    private final World world;
    private final Actor actor;
    private final long life;
    private final PatternPlayer player;
    private final Course course;
    private final CourseSync courseSync;

    /**
     * Time that has passed and has not been played, in sixtieths of the clock's units, so that a frame is whole.
     * A bullet starts with its shooter's, so that all generations keep the same beat at any tick rate.
     * One whose shooter has a time scale does not share its time, and starts with none.
     */
    private long owed;

    private boolean vanished;

    PatternActor(Setting setting, Actor actor, PatternPlayer player, Course course) {
        this.setting = setting;
        this.actor = actor;
        this.player = player;
        this.course = course;
        world = setting.world();
        life = actor.id();
        courseSync = new CourseSync(actor, course);
    }

    void tick(double dt) {
        owed += Course.FRAMES_PER_SECOND * Math.round(dt * unitsPerSecond());
        catchUp();
        while (!setting.behind().isEmpty()) {
            PatternActor bullet = setting.behind().remove();
            if (bullet.actor.lives(bullet.life)) {
                world.holds().enter(bullet.actor);
                bullet.catchUp();
                world.holds().leave();
            }
        }
    }

    private void catchUp() {
        while (owed > 0 && actor.active() && !player.isFinished()) {
            owed -= unitsPerSecond();
            playFrame();
        }
    }

    private long unitsPerSecond() {
        return world.clock().tickRate() * Clock.UNITS_PER_TICK;
    }

    private void playFrame() {
        world.fuse().check();
        courseSync.read();
        try {
            player.runFrame(course, this);
        } catch (PatternError e) {
            throw world.fuse().blow(e.reason()).at(new ScriptError.Place(e.file(), e.line(), 0, List.of()));
        }
        if (actor.active()) {
            courseSync.write();
            if (vanished) {
                world.lives().release(actor);
            }
        }
    }

    @Override
    public double aim() {
        String name = setting.code().target();
        Actor target = name == null ? null : world.actors().byName(name);
        return target == null ? course.direction : Course.directionOf(Headings.angleTo(actor, target.x(), target.y()));
    }

    @Override
    public double random() {
        return world.dice().main().next();
    }

    @Override
    public void fire(Course fired, @Nullable PatternPlayer actions) {
        Spawn spawn = world.lives().form();
        spawn.x = actor.x();
        spawn.y = actor.y();
        spawn.z = actor.z();
        spawn.angle = fired.angle();
        spawn.vx = fired.vx();
        spawn.vy = fired.vy();
        Actor bullet = world.lives().spawn(world.pools().named(setting.code().pool()), spawn);
        if (bullet != null && actions != null) {
            var patternActor = new PatternActor(setting, bullet, actions, fired);
            patternActor.owed = actor.timeScale() == 1 ? owed : 0;
            world.scheduler().drive(bullet, patternActor::tick);
            if (patternActor.owed > 0) {
                setting.behind().add(patternActor);
            }
        }
    }

    @Override
    public void vanish() {
        vanished = true;
    }
}
