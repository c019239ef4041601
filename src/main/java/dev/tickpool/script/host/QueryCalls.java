package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Ray;
import dev.tickpool.engine.query.RayHit;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Arguments.Point;
import dev.tickpool.script.graal.Calls;
import dev.tickpool.script.graal.SharedMemory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scripts' queries. {@code except} is the handle of the actor that asks, or -1. */
final class QueryCalls implements Calls {
    private final World world;
    private final Guest guest;

    QueryCalls(World world, Guest guest) {
        this.world = world;
        this.guest = guest;
    }

    public Kind ofType(String name) {
        return Kind.ofType(world.types(), name);
    }

    public Kind ofChannel(String name) {
        return Kind.ofChannel(world.types(), name);
    }

    public List<Object> all(Kind kind) {
        return objectsOf(world.queries().all(kind));
    }

    public @Nullable Object nearest(Point at, Kind kind, int except) {
        return guest.objectOf(world.queries().nearest(at.x(), at.y(), at.z(), kind, actor(except)));
    }

    public List<Object> within(Point at, double radius, Kind kind, int except) {
        return objectsOf(world.queries().within(at.x(), at.y(), at.z(), radius, kind, actor(except)));
    }

    /** The handle, the distance, the point and the normal; or null. */
    public @Nullable Object raycast(Point from, Point to, Kind kind, int except) {
        var ray = new Ray(from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
        RayHit hit = world.queries().raycast(ray, kind, actor(except));
        if (hit == null) {
            return null;
        }
        Impact at = hit.impact();
        return SharedMemory.of(new double[] {
            hit.actor().handle(), hit.distance(), at.x(), at.y(), at.z(), at.normalX(), at.normalY(), at.normalZ()
        });
    }

    List<Object> objectsOf(Found found) {
        var objects = new ArrayList<>(found.size());
        for (int i = 0; i < found.size(); i++) {
            objects.add(guest.objectOf(found.get(i)));
        }
        return objects;
    }

    private @Nullable Actor actor(int handle) {
        return handle < 0 ? null : world.actors().byHandle(handle);
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "ofType" -> ofType(in.text(0));
            case "ofChannel" -> ofChannel(in.text(0));
            case "all" -> all(in.object(0, Kind.class));
            case "nearest" -> nearest(in.point(0, "nearest's first argument"), in.object(4, Kind.class), in.whole(5));
            case "within" ->
                within(
                        in.point(0, "within's first argument"),
                        in.number(4, "within's radius"),
                        in.object(5, Kind.class),
                        in.whole(6));
            case "raycast" ->
                raycast(
                        in.point(0, "raycast's first argument"),
                        in.point(4, "raycast's second argument"),
                        in.object(8, Kind.class),
                        in.whole(9));
            default -> throw new IllegalArgumentException(name);
        };
    }
}
