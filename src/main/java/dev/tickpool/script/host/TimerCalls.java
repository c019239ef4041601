package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.timer.Timer;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;

/** Sets scripts' timers and coroutines. */
public final class TimerCalls {
    private final World world;
    private final Guest guest;

    TimerCalls(World world, Guest guest) {
        this.world = world;
        this.guest = guest;
    }

    @HostAccess.Export
    public Timer after(int handle, double seconds, Value task) {
        return world.timers().after(world.actors().byHandle(handle), seconds, () -> guest.fire(task));
    }

    @HostAccess.Export
    public Timer every(int handle, double seconds, Value task) {
        return world.timers().every(world.actors().byHandle(handle), seconds, () -> guest.fire(task));
    }

    @HostAccess.Export
    public Timer start(int handle, Value generator) {
        return world.timers().start(world.actors().byHandle(handle), () -> guest.resume(generator));
    }

    @HostAccess.Export
    public void cancel(Timer timer) {
        world.timers().cancel(timer);
    }

    /** Dooms the world, whatever the coroutine does with the error that is thrown into it next. */
    @HostAccess.Export
    public void fail(String reason) {
        world.fuse().blow(reason);
    }
}
