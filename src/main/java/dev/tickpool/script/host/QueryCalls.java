package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.body.Ints;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Ray;
import dev.tickpool.engine.query.RayHit;
import dev.tickpool.script.graal.SharedMemory;
import org.graalvm.polyglot.HostAccess;
import org.jspecify.annotations.Nullable;

/** Scripts' queries. One that finds many gives their number, and leaves their handles in {@link #found}. */
public final class QueryCalls {
    /** A ray's hit, as the runtime reads it. */
    public static final class Hit {
        @HostAccess.Export
        public final int handle;

        @HostAccess.Export
        public final double distance;

        @HostAccess.Export
        public final double x;

        @HostAccess.Export
        public final double y;

        @HostAccess.Export
        public final double z;

        @HostAccess.Export
        public final double normalX;

        @HostAccess.Export
        public final double normalY;

        @HostAccess.Export
        public final double normalZ;

        private Hit(RayHit hit) {
            handle = hit.actor().handle();
            distance = hit.distance();
            x = hit.impact().x();
            y = hit.impact().y();
            z = hit.impact().z();
            normalX = hit.impact().normalX();
            normalY = hit.impact().normalY();
            normalZ = hit.impact().normalZ();
        }
    }

    private final World world;
    private final Ints handles = new Ints();

    QueryCalls(World world) {
        this.world = world;
    }

    /** It is replaced by a longer one when a query finds more than it holds. */
    @HostAccess.Export
    public Object found() {
        return SharedMemory.of(handles.values());
    }

    @HostAccess.Export
    public Kind ofType(String name) {
        return Kind.ofType(world.types(), name);
    }

    @HostAccess.Export
    public Kind ofChannel(String name) {
        return Kind.ofChannel(world.types(), name);
    }

    @HostAccess.Export
    public int all(Kind kind) {
        return publish(world.queries().all(kind));
    }

    @HostAccess.Export
    public int nearest(double x, double y, double z, Kind kind, int except) {
        return ActorCalls.handleOf(world.queries().nearest(x, y, z, kind, actor(except)));
    }

    @HostAccess.Export
    public int within(double x, double y, double z, double radius, Kind kind, int except) {
        return publish(world.queries().within(x, y, z, radius, kind, actor(except)));
    }

    @HostAccess.Export
    public @Nullable Hit raycast(
            double x, double y, double z, double toX, double toY, double toZ, Kind kind, int except) {
        RayHit hit = world.queries().raycast(new Ray(x, y, z, toX - x, toY - y, toZ - z), kind, actor(except));
        return hit == null ? null : new Hit(hit);
    }

    int publish(Found found) {
        handles.ensure(found.size());
        for (int i = 0; i < found.size(); i++) {
            handles.set(i, found.get(i).handle());
        }
        return found.size();
    }

    private @Nullable Actor actor(int handle) {
        return handle < 0 ? null : world.actors().byHandle(handle);
    }
}
