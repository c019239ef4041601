package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.record.Dice;
import dev.tickpool.engine.spec.Bounds;
import dev.tickpool.engine.timer.Clock;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** What scripts ask of the world as a whole. */
final class WorldCalls implements Calls {
    private final World world;

    WorldCalls(World world) {
        this.world = world;
    }

    public int tickRate() {
        return world.clock().tickRate();
    }

    public int unitsPerTick() {
        return Math.toIntExact(Clock.UNITS_PER_TICK);
    }

    public double tick() {
        return (double) world.clock().tick();
    }

    public double time() {
        return world.clock().seconds();
    }

    /** Whole ones, as {@code Date} has them. */
    public double milliseconds() {
        return (double) Math.floorDiv(world.clock().tick() * 1000, world.clock().tickRate());
    }

    /** As JSON. */
    public String bounds() {
        Bounds bounds = world.spec().bounds();
        var edges = new LinkedHashMap<String, Double>();
        edges.put("minX", bounds.minX());
        edges.put("minY", bounds.minY());
        edges.put("minZ", bounds.minZ());
        edges.put("maxX", bounds.maxX());
        edges.put("maxY", bounds.maxY());
        edges.put("maxZ", bounds.maxZ());
        return JsonText.of(edges);
    }

    /** As JSON. */
    public String params() {
        return JsonText.of(world.spec().params());
    }

    public double random() {
        return world.dice().main().next();
    }

    public Dice.Roller stream(String name) {
        return world.dice().named(name);
    }

    public double draw(Dice.Roller stream) {
        return stream.next();
    }

    public void addMetric(String name, double by) {
        world.metrics().add(name, by);
    }

    public void setMetric(String name, double value) {
        world.metrics().set(name, value);
    }

    public void log(String text) {
        world.history().write(text);
    }

    public void stop(String reason) {
        world.stop(reason);
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "tickRate" -> tickRate();
            case "unitsPerTick" -> unitsPerTick();
            case "tick" -> tick();
            case "time" -> time();
            case "milliseconds" -> milliseconds();
            case "bounds" -> bounds();
            case "params" -> params();
            case "random" -> random();
            case "stream" -> stream(in.text(0, "a random stream's name"));
            case "draw" -> draw(in.object(0, Dice.Roller.class));
            default -> perform(name, in);
        };
    }

    private @Nullable Object perform(String name, Arguments in) {
        switch (name) {
            case "addMetric" -> addMetric(in.text(0, "a metric's name"), in.number(1, "a metric's change"));
            case "setMetric" -> setMetric(in.text(0, "a metric's name"), in.number(1, "a metric's value"));
            case "log" -> log(in.text(0));
            case "stop" -> stop(in.text(0));
            default -> throw new IllegalArgumentException(name);
        }
        return null;
    }
}
