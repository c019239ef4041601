package dev.tickpool.world;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.scenario.ActorPath;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.text.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds expectations against a world as it is now: a scenario's {@code expect}, or a step's {@code until}. It reads only
 * what their paths lead to, and each of those once, so it is cheap enough for every tick.
 */
public final class ExpectationCheck {
    private final Simulation world;
    private final long logStart;
    private final Map<String, @Nullable Object> members = new HashMap<>();
    private final Map<String, @Nullable ActorReport> actors = new HashMap<>();

    /** {@code log} has the lines logged since the world's {@link Simulation#logCount} was {@code logStart}. */
    public ExpectationCheck(Simulation world, long logStart) {
        this.world = world;
        this.logStart = logStart;
    }

    public List<Outcome> outcomes(List<Expectation> expect) {
        return expect.stream().map(this::outcome).toList();
    }

    public boolean allMet(List<Expectation> expect) {
        return expect.stream().allMatch(expectation -> outcome(expectation).met());
    }

    private Outcome outcome(Expectation expectation) {
        ActorPath path = expectation.actorPath();
        if (path == null) {
            return expectation.against(
                    members.computeIfAbsent(expectation.steps().first(), this::member));
        }
        ActorReport actor = actors.computeIfAbsent(path.actor(), world::findActor);
        if (actor != null) {
            return expectation.against(ActorFields.member(actor, path.inside().first()));
        }
        String returned = world.addresses().describeReturn(path.actor());
        return returned != null
                ? expectation.againstReturned(returned)
                : expectation.againstUnspawned(world.addresses()::names);
    }

    /** As JSON data. */
    private @Nullable Object member(String key) {
        return switch (key) {
            case "tick" -> world.tick();
            case "time" -> world.time();
            case "hash" -> world.hash();
            case "active" -> (long) world.active();
            case "stopped" -> world.stopped();
            case "output" -> world.output();
            case "metrics" -> world.metrics();
            case "pools" -> Json.data(PoolCounters.byName(world.pools()));
            case "log" -> world.logSince(logStart).stream().map(Json::data).toList();
            default -> throw new IllegalArgumentException(key);
        };
    }
}
