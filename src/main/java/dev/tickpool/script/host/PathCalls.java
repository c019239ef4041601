package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.path.Spot;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.walk.Gait;
import dev.tickpool.engine.path.walk.Walk;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Arguments.Point;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.SharedMemory;
import dev.tickpool.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scripts' paths and walks. An end of either is a point, and then the handle of the actor that it is, or -1. */
record PathCalls(World world) {
    Calls forRuntime() {
        return new Calls()
                .function("find", this::find)
                .function("navigate", this::navigate)
                .function("status", in -> Words.of(walk(in).status()))
                .function(
                        "ahead",
                        in -> numbersOf(walk(in).ahead(), walk(in).actor().z()))
                .action("cancel", in -> walk(in).cancel());
    }

    /** After the ends it takes the radius, whether there is a blockedBy, and its channels. */
    private @Nullable Object find(Arguments in) {
        List<Place> path = world.paths()
                .find(
                        spot(in, 0, "findPath's first argument"),
                        spot(in, 5, "findPath's second argument"),
                        in.numberOrNull(10, "findPath's radius"),
                        in.flag(11, "whether blockedBy is given")
                                ? in.texts(12, "each of findPath's blockedBy")
                                : null);
        return path == null
                ? null
                : numbersOf(path, in.point(0, "findPath's first argument").z());
    }

    private Walk navigate(Arguments in) {
        world.holds().requireLife("navigating");
        Actor actor = world.actors().byHandle(in.whole(0));
        Spot target = spot(in, 1, "navigate's second argument");
        Gait gait = Gait.of(
                actor,
                in.numberOrNull(6, "navigate's speed"),
                in.numberOrNull(7, "navigate's within"),
                in.flagOrNull(8, "navigate's follow"),
                in.flagOrNull(9, "navigate's face"));
        return world.walks().start(actor, target, gait);
    }

    private Spot spot(Arguments in, int index, String what) {
        Point point = in.point(index, what);
        int handle = in.whole(index + 4);
        return handle < 0
                ? Spot.at(point.x(), point.y())
                : Spot.of(world.actors().byHandle(handle));
    }

    private static Walk walk(Arguments in) {
        return in.object(0, Walk.class);
    }

    /** The z that they all have, and then each one's x and y. */
    private static Object numbersOf(List<Place> places, double z) {
        double[] numbers = new double[1 + 2 * places.size()];
        numbers[0] = z;
        for (int i = 0; i < places.size(); i++) {
            numbers[2 * i + 1] = places.get(i).x();
            numbers[2 * i + 2] = places.get(i).y();
        }
        return SharedMemory.of(numbers);
    }
}
