package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.body.Ints;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Ray;
import dev.tickpool.engine.query.RayHit;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import dev.tickpool.script.graal.SharedMemory;
import org.jspecify.annotations.Nullable;

/** Scripts' queries. One that finds many gives their number, and leaves their handles in {@link #found}. */
final class QueryCalls implements Calls {
    private final World world;
    private final Ints handles = new Ints();

    QueryCalls(World world) {
        this.world = world;
    }

    /** It is replaced by a longer one when a query finds more than it holds. */
    public Object found() {
        return SharedMemory.of(handles.values());
    }

    public Kind ofType(String name) {
        return Kind.ofType(world.types(), name);
    }

    public Kind ofChannel(String name) {
        return Kind.ofChannel(world.types(), name);
    }

    public int all(Kind kind) {
        return publish(world.queries().all(kind));
    }

    public int nearest(double x, double y, double z, Kind kind, int except) {
        return ActorCalls.handleOf(world.queries().nearest(x, y, z, kind, actor(except)));
    }

    public int within(double x, double y, double z, double radius, Kind kind, int except) {
        return publish(world.queries().within(x, y, z, radius, kind, actor(except)));
    }

    /** The handle, the distance, the point and the normal; or null. */
    public @Nullable Object raycast(
            double x, double y, double z, double toX, double toY, double toZ, Kind kind, int except) {
        RayHit hit = world.queries().raycast(new Ray(x, y, z, toX - x, toY - y, toZ - z), kind, actor(except));
        if (hit == null) {
            return null;
        }
        Impact at = hit.impact();
        return SharedMemory.of(new double[] {
            hit.actor().handle(), hit.distance(), at.x(), at.y(), at.z(), at.normalX(), at.normalY(), at.normalZ()
        });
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

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "found" -> found();
            case "ofType" -> ofType(in.text(0));
            case "ofChannel" -> ofChannel(in.text(0));
            case "all" -> all(in.object(0, Kind.class));
            case "nearest" -> nearest(in.number(0), in.number(1), in.number(2), in.object(3, Kind.class), in.whole(4));
            case "within" ->
                within(in.number(0), in.number(1), in.number(2), in.number(3), in.object(4, Kind.class), in.whole(5));
            case "raycast" ->
                raycast(
                        in.number(0),
                        in.number(1),
                        in.number(2),
                        in.number(3),
                        in.number(4),
                        in.number(5),
                        in.object(6, Kind.class),
                        in.whole(7));
            default -> throw new IllegalArgumentException(name);
        };
    }
}
