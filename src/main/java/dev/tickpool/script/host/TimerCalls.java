package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.timer.Coroutine;
import dev.tickpool.engine.timer.Timer;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;

/** Sets scripts' timers and coroutines, for the actor whose handle is the first argument. */
record TimerCalls(World world, Guest guest) {
    Calls forRuntime() {
        return new Calls()
                .function(
                        "after",
                        in -> world.timers()
                                .after(actor(in), in.number(1, "after's delay"), callback(in, "after's callback")))
                .function(
                        "every",
                        in -> world.timers()
                                .every(actor(in), in.number(1, "every's period"), callback(in, "every's callback")))
                .function("start", in -> world.timers().start(actor(in), coroutine(in.value(1))))
                .function("forWorld", this::forWorld)
                .action("cancel", in -> world.timers().cancel(timer(in)))
                .action("pause", in -> world.timers().pause(timer(in)))
                .action("resume", in -> world.timers().resume(timer(in)))
                .function("isPaused", in -> world.timers().isPaused(timer(in)))
                .function("timeLeft", in -> world.timers().secondsLeft(timer(in)))
                // Dooms the world, whatever the coroutine does with the error that is thrown into it next.
                .action("fail", in -> world.fuse().blow(in.text(0)));
    }

    /** The first argument says here whether it repeats. */
    private Timer forWorld(Arguments in) {
        Runnable call = callback(in, "a timer's callback");
        return in.flag(0, "repeats")
                ? world.timers().every(null, in.number(1), call)
                : world.timers().after(null, in.number(1), call);
    }

    private Runnable callback(Arguments in, String what) {
        Object callback = in.function(2, what);
        Object self = in.value(3);
        return () -> guest.fire(callback, self);
    }

    private Coroutine coroutine(Object generator) {
        return () -> guest.resume(generator);
    }

    private static Timer timer(Arguments in) {
        return in.object(0, Timer.class);
    }

    private Actor actor(Arguments in) {
        return world.actors().byHandle(in.whole(0));
    }
}
