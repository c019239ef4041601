package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.script.graal.SharedMemory;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** What scripts ask of one actor. */
public final class ActorCalls {
    private final World world;
    private final Guest guest;
    private final QueryCalls queries;

    ActorCalls(World world, Guest guest, QueryCalls queries) {
        this.world = world;
        this.guest = guest;
        this.queries = queries;
    }

    static int handleOf(@Nullable Actor actor) {
        return actor == null ? -1 : actor.handle();
    }

    /** The index of the type of a slot whose object is about to be made. */
    @HostAccess.Export
    public int typeOfNewObject(int handle) {
        guest.objectMade(handle);
        return actor(handle).type().index();
    }

    @HostAccess.Export
    public int row(int handle) {
        return actor(handle).row();
    }

    /** A column that belongs to no type, and is of the same kind as those that do. */
    @HostAccess.Export
    public Object newColumn(int rows) {
        return SharedMemory.of(new double[rows]);
    }

    /** Ends the world with an error that points at a script's function or class. */
    @HostAccess.Export
    public void failAt(Value function, String reason) {
        throw world.fuse().blow(reason).at(guest.placeOf(function));
    }

    @HostAccess.Export
    public String describe(int handle) {
        return actor(handle).culprit().toString();
    }

    /** Whether the life whose code is running is still going on. */
    @HostAccess.Export
    public boolean runningIsActive() {
        Actor running = world.holds().running();
        return running != null && running.active();
    }

    @HostAccess.Export
    public int byId(double id) {
        return id == Math.rint(id) ? handleOf(world.actors().byId((long) id)) : -1;
    }

    @HostAccess.Export
    public int byName(String name) {
        return handleOf(world.actors().byName(name));
    }

    @HostAccess.Export
    public @Nullable String name(int handle) {
        return actor(handle).name();
    }

    @HostAccess.Export
    public int poolIndex(int handle) {
        return actor(handle).poolIndex();
    }

    @HostAccess.Export
    public int owner(int handle) {
        return handleOf(world.pools().ownerOf(actor(handle)));
    }

    @HostAccess.Export
    public void release(int handle) {
        world.lives().release(actor(handle));
    }

    @HostAccess.Export
    public double lifeSpan(int handle) {
        return world.lifeSpans().of(actor(handle));
    }

    @HostAccess.Export
    public void setLifeSpan(int handle, double seconds) {
        world.lifeSpans().set(actor(handle), seconds);
    }

    @HostAccess.Export
    public void place(int handle, double x, double y, double z) {
        world.movement().place(actor(handle), x, y, z);
    }

    @HostAccess.Export
    public void setVelocity(int handle, double vx, double vy, double vz) {
        Headings.setVelocity(actor(handle), vx, vy, vz);
    }

    @HostAccess.Export
    public void setAngle(int handle, double degrees) {
        Headings.setAngle(actor(handle), degrees);
    }

    @HostAccess.Export
    public void setSpeed(int handle, double speed) {
        Headings.setSpeed(actor(handle), speed);
    }

    @HostAccess.Export
    public double angleOf(double x, double y) {
        return Degrees.of(x, y);
    }

    @HostAccess.Export
    public boolean moveToward(int handle, double x, double y, double z, double speed) {
        return world.movement().moveToward(actor(handle), x, y, z, speed);
    }

    @HostAccess.Export
    public boolean turnToward(int handle, double x, double y, double maxDegrees) {
        return Headings.turnToward(actor(handle), x, y, maxDegrees);
    }

    @HostAccess.Export
    public boolean collisionEnabled(int handle) {
        return actor(handle).collisionEnabled();
    }

    @HostAccess.Export
    public void setCollisionEnabled(int handle, boolean enabled) {
        world.collisions().setEnabled(actor(handle), enabled);
    }

    /** Gives how many it put in {@link QueryCalls#found}. */
    @HostAccess.Export
    public int overlapping(int handle) {
        return queries.publish(world.collisions().overlapping(actor(handle)));
    }

    private Actor actor(int handle) {
        return world.actors().byHandle(handle);
    }
}
