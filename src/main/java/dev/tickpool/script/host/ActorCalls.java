package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.OwnTime;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.spec.Steering;
import dev.tickpool.engine.timer.Clock;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Arguments.Point;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.SharedMemory;

/** What scripts ask of one actor, whose handle is the first argument. */
record ActorCalls(World world, Guest guest) {
    Calls members() {
        return new Calls("$handle")
                .property("name", in -> actor(in).name())
                .property("poolIndex", in -> actor(in).poolIndex())
                .property("owner", in -> guest.objectOf(world.pools().ownerOf(actor(in))))
                .property(
                        "lifeSpan",
                        in -> world.lifeSpans().of(actor(in)),
                        in -> world.lifeSpans().set(actor(in), in.given(1) ? in.number(1, "lifeSpan") : 0))
                .property(
                        "collisionEnabled",
                        in -> actor(in).collisionEnabled(),
                        in -> world.collisions().setEnabled(actor(in), in.flag(1, "collisionEnabled")))
                .action("release", in -> world.lives().release(actor(in)))
                .function(
                        "overlapping", in -> guest.objectsOf(world.collisions().overlapping(actor(in))));
    }

    Calls forRuntime() {
        return new Calls()
                .function("typeIndex", in -> actor(in).type().index())
                .function("row", in -> actor(in).row())
                .function("describe", in -> actor(in).culprit().toString())
                .action("objectMade", in -> guest.objectMade(in.whole(0), in.value(1)))
                // A column that belongs to no type, and is of the same kind as those that do.
                .function("newColumn", in -> SharedMemory.of(new double[in.whole(0)]))
                .action("failAt", in -> failAt(in.value(0), in.text(1)))
                .function("runningHasEnded", _ -> runningHasEnded())
                .action("place", in -> world.movement().place(actor(in), in.number(1), in.number(2), in.number(3)))
                .action("setVelocity", in -> Headings.setVelocity(actor(in), in.number(1), in.number(2), in.number(3)))
                .action("setAngle", in -> world.movement().face(actor(in), in.number(1)))
                .action("setSpeed", in -> Headings.setSpeed(actor(in), in.number(1)))
                .function("angleTo", in -> angleTo(in.number(0), in.number(1), in.point(2, "angleTo's argument")))
                .function("parent", in -> guest.objectOf(world.movement().parentOf(actor(in))))
                .action("steer", this::steer)
                .function("steering", this::steering)
                .action("setTimeScale", in -> world.timeScales().set(actor(in), in.number(1, "a time scale")))
                .function("timeScale", in -> actor(in).timeScale())
                .function("runningTime", in -> runningTime(in.whole(0)))
                .function("moveToward", this::moveToward)
                .function("turnToward", this::turnToward);
    }

    /** Ends the world with an error that points at a script's function or class. */
    private void failAt(Object function, String reason) {
        throw world.fuse().blow(reason).at(guest.placeOf(function));
    }

    /** Whether the life whose code is running is over. A test's body belongs to no life. */
    private boolean runningHasEnded() {
        Actor running = world.holds().running();
        return running != null && !running.active();
    }

    /** The time, in units, of the life whose code is running, this many ticks from now. */
    private double runningTime(int ticks) {
        Actor running = world.holds().running();
        OwnTime time = running == null ? OwnTime.WORLD : running.ownTime();
        return (double) time.at(world.clock().now() + ticks * Clock.UNITS_PER_TICK);
    }

    private static double angleTo(double x, double y, Point target) {
        return Degrees.of(target.x() - x, target.y() - y);
    }

    private void steer(Arguments in) {
        world.movement()
                .steer(
                        actor(in),
                        in.numberOrNull(1, "acceleration"),
                        in.numberOrNull(2, "maxSpeed"),
                        in.numberOrNull(3, "turnRate"));
    }

    private Object steering(Arguments in) {
        Steering steering = world.movement().steering(actor(in));
        return SharedMemory.of(new double[] {steering.acceleration(), steering.maxSpeed(), steering.turnRate()});
    }

    private boolean moveToward(Arguments in) {
        Point target = in.point(1, "moveToward's first argument");
        return world.movement()
                .moveToward(actor(in), target.x(), target.y(), target.z(), in.number(5, "moveToward's speed"));
    }

    private boolean turnToward(Arguments in) {
        Point target = in.point(1, "turnToward's first argument");
        return Headings.turnToward(actor(in), target.x(), target.y(), in.number(5, "turnToward's maxDegrees"));
    }

    private Actor actor(Arguments in) {
        return world.actors().byHandle(in.whole(0));
    }
}
