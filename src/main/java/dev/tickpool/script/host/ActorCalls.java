package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Arguments.Point;
import dev.tickpool.script.graal.Calls;
import dev.tickpool.script.graal.SharedMemory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scripts ask of one actor. */
final class ActorCalls implements Calls {
    private final World world;
    private final Guest guest;
    private final QueryCalls queries;

    ActorCalls(World world, Guest guest, QueryCalls queries) {
        this.world = world;
        this.guest = guest;
        this.queries = queries;
    }

    public int typeIndex(int handle) {
        return actor(handle).type().index();
    }

    public void objectMade(int handle, Object object) {
        guest.objectMade(handle, object);
    }

    public int row(int handle) {
        return actor(handle).row();
    }

    /** A column that belongs to no type, and is of the same kind as those that do. */
    public Object newColumn(int rows) {
        return SharedMemory.of(new double[rows]);
    }

    /** Ends the world with an error that points at a script's function or class. */
    public void failAt(Object function, String reason) {
        throw world.fuse().blow(reason).at(guest.placeOf(function));
    }

    public String describe(int handle) {
        return actor(handle).culprit().toString();
    }

    /** Whether the life whose code is running is still going on. */
    public boolean runningIsActive() {
        Actor running = world.holds().running();
        return running != null && running.active();
    }

    public @Nullable Object byId(double id) {
        return id == Math.rint(id) ? guest.objectOf(world.actors().byId((long) id)) : null;
    }

    public @Nullable Object find(String name) {
        return guest.objectOf(world.actors().byName(name));
    }

    public @Nullable String name(int handle) {
        return actor(handle).name();
    }

    public int poolIndex(int handle) {
        return actor(handle).poolIndex();
    }

    public @Nullable Object owner(int handle) {
        return guest.objectOf(world.pools().ownerOf(actor(handle)));
    }

    public void release(int handle) {
        world.lives().release(actor(handle));
    }

    public double lifeSpan(int handle) {
        return world.lifeSpans().of(actor(handle));
    }

    public void setLifeSpan(int handle, double seconds) {
        world.lifeSpans().set(actor(handle), seconds);
    }

    public void place(int handle, double x, double y, double z) {
        world.movement().place(actor(handle), x, y, z);
    }

    public void setVelocity(int handle, double vx, double vy, double vz) {
        Headings.setVelocity(actor(handle), vx, vy, vz);
    }

    public void setAngle(int handle, double degrees) {
        Headings.setAngle(actor(handle), degrees);
    }

    public void setSpeed(int handle, double speed) {
        Headings.setSpeed(actor(handle), speed);
    }

    public double angleTo(double x, double y, Point target) {
        return Degrees.of(target.x() - x, target.y() - y);
    }

    public boolean moveToward(int handle, Point target, double speed) {
        return world.movement().moveToward(actor(handle), target.x(), target.y(), target.z(), speed);
    }

    public boolean turnToward(int handle, Point target, double maxDegrees) {
        return Headings.turnToward(actor(handle), target.x(), target.y(), maxDegrees);
    }

    public boolean collisionEnabled(int handle) {
        return actor(handle).collisionEnabled();
    }

    public void setCollisionEnabled(int handle, boolean enabled) {
        world.collisions().setEnabled(actor(handle), enabled);
    }

    public List<Object> overlapping(int handle) {
        return queries.objectsOf(world.collisions().overlapping(actor(handle)));
    }

    private Actor actor(int handle) {
        return world.actors().byHandle(handle);
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "typeIndex" -> typeIndex(in.whole(0));
            case "row" -> row(in.whole(0));
            case "newColumn" -> newColumn(in.whole(0));
            case "describe" -> describe(in.whole(0));
            case "runningIsActive" -> runningIsActive();
            case "byId" -> byId(in.number(0, "an actor's id"));
            case "find" -> find(in.text(0, "an actor's name"));
            case "name" -> name(in.whole(0));
            case "poolIndex" -> poolIndex(in.whole(0));
            case "owner" -> owner(in.whole(0));
            case "lifeSpan" -> lifeSpan(in.whole(0));
            case "angleTo" -> angleTo(in.number(0), in.number(1), in.point(2, "angleTo's argument"));
            case "moveToward" ->
                moveToward(in.whole(0), in.point(1, "moveToward's first argument"), in.number(5, "moveToward's speed"));
            case "turnToward" ->
                turnToward(
                        in.whole(0),
                        in.point(1, "turnToward's first argument"),
                        in.number(5, "turnToward's maxDegrees"));
            case "collisionEnabled" -> collisionEnabled(in.whole(0));
            case "overlapping" -> overlapping(in.whole(0));
            default -> perform(name, in);
        };
    }

    private @Nullable Object perform(String name, Arguments in) {
        switch (name) {
            case "objectMade" -> objectMade(in.whole(0), in.value(1));
            case "failAt" -> failAt(in.value(0), in.text(1));
            case "release" -> release(in.whole(0));
            case "setLifeSpan" -> setLifeSpan(in.whole(0), in.number(1, "lifeSpan"));
            case "place" -> place(in.whole(0), in.number(1), in.number(2), in.number(3));
            case "setVelocity" -> setVelocity(in.whole(0), in.number(1), in.number(2), in.number(3));
            case "setAngle" -> setAngle(in.whole(0), in.number(1));
            case "setSpeed" -> setSpeed(in.whole(0), in.number(1));
            case "setCollisionEnabled" -> setCollisionEnabled(in.whole(0), in.flag(1, "collisionEnabled"));
            default -> throw new IllegalArgumentException(name);
        }
        return null;
    }
}
