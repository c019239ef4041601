package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.timer.Timer;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import org.jspecify.annotations.Nullable;

/** Sets scripts' timers and coroutines. */
final class TimerCalls implements Calls {
    private final World world;
    private final Guest guest;

    TimerCalls(World world, Guest guest) {
        this.world = world;
        this.guest = guest;
    }

    public Timer after(int handle, double seconds, Object callback, Object self) {
        return world.timers().after(world.actors().byHandle(handle), seconds, () -> guest.fire(callback, self));
    }

    public Timer every(int handle, double seconds, Object callback, Object self) {
        return world.timers().every(world.actors().byHandle(handle), seconds, () -> guest.fire(callback, self));
    }

    public Timer start(int handle, Object generator) {
        return world.timers().start(world.actors().byHandle(handle), () -> guest.resume(generator));
    }

    public void cancel(Timer timer) {
        world.timers().cancel(timer);
    }

    /** Dooms the world, whatever the coroutine does with the error that is thrown into it next. */
    public void fail(String reason) {
        world.fuse().blow(reason);
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "after" ->
                after(in.whole(0), in.number(1, "after's delay"), in.function(2, "after's callback"), in.value(3));
            case "every" ->
                every(in.whole(0), in.number(1, "every's period"), in.function(2, "every's callback"), in.value(3));
            case "start" -> start(in.whole(0), in.value(1));
            default -> perform(name, in);
        };
    }

    private @Nullable Object perform(String name, Arguments in) {
        switch (name) {
            case "cancel" -> cancel(in.object(0, Timer.class));
            case "fail" -> fail(in.text(0));
            default -> throw new IllegalArgumentException(name);
        }
        return null;
    }
}
