package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.ScriptError.Place;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.heap.Closures;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What "tickpool/test" needs of the host. A place goes to the runtime only to be handed back with a failure. */
record TestCalls(World world, Guest guest) {
    Calls forRuntime() {
        return new Calls()
                .function("units", in -> (double) world.clock().units(in.number(0), "a wait"))
                .function("line", _ -> guest.caller())
                .function("here", _ -> here())
                .function("placeOf", in -> guest.placeOf(in.value(0)))
                .function("lineOf", in -> asData(guest.placeOf(in.value(0))))
                .function(
                        "captured",
                        in -> Closures.variablesAround(
                                in.value(0), Set.copyOf(List.of(in.text(1).split(",", -1)))))
                .action(
                        "fail",
                        in -> guest.failTest(in.text(0), in.given(1) ? in.object(1, Place.class) : Place.UNKNOWN))
                .action("assertionFailed", in -> {
                    if (world.spec().test() != null) {
                        guest.failTest(in.text(0), here());
                    }
                });
    }

    /** With the calls that led to it, for a check that is made in a shared function. */
    private Place here() {
        Place line = guest.caller();
        return new Place(line.script(), line.line(), line.column(), guest.stack());
    }

    private static Map<String, @Nullable Object> asData(Place place) {
        var data = new HashMap<String, @Nullable Object>();
        data.put("script", place.script());
        data.put("line", place.line());
        return data;
    }
}
