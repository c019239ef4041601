package dev.tickpool.tool.trace;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.script.Scripts;

/** Names what is making the spawn that is under way. That walks the scripts' stack, so most runs do without. */
public record SpawnSites(World world, Scripts scripts) {
    /** A script's line, as {@code gun.js:12}, if a script is at work. */
    public String current() {
        var caller = scripts.caller();
        if (caller.script() != null) {
            return caller.script() + ":" + caller.line();
        }
        Actor running = world.holds().running();
        if (running == null) {
            return "the scenario's actors";
        }
        return switch (running.type().code(0)) {
            case Code.Pattern pattern -> pattern.path();
            case Code.Bean bean -> "the bean " + bean.name();
            case null, default -> "the type " + running.type().name();
        };
    }
}
