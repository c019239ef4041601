package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.record.Dice;
import dev.tickpool.engine.spec.Bounds;
import java.util.LinkedHashMap;
import org.graalvm.polyglot.HostAccess;

/** What scripts ask of the world as a whole. */
public final class WorldCalls {
    private final World world;

    WorldCalls(World world) {
        this.world = world;
    }

    @HostAccess.Export
    public int tickRate() {
        return world.clock().tickRate();
    }

    @HostAccess.Export
    public double tick() {
        return (double) world.clock().tick();
    }

    @HostAccess.Export
    public double time() {
        return world.clock().seconds();
    }

    /** Whole ones, as {@code Date} has them. */
    @HostAccess.Export
    public double milliseconds() {
        return (double) Math.floorDiv(world.clock().tick() * 1000, world.clock().tickRate());
    }

    /** As JSON. */
    @HostAccess.Export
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
    @HostAccess.Export
    public String params() {
        return JsonText.of(world.spec().params());
    }

    @HostAccess.Export
    public double random() {
        return world.dice().main().next();
    }

    @HostAccess.Export
    public Dice.Roller stream(String name) {
        return world.dice().named(name);
    }

    @HostAccess.Export
    public double draw(Dice.Roller stream) {
        return stream.next();
    }

    @HostAccess.Export
    public void addMetric(String name, double by) {
        world.metrics().add(name, by);
    }

    @HostAccess.Export
    public void setMetric(String name, double value) {
        world.metrics().set(name, value);
    }

    @HostAccess.Export
    public void log(String text) {
        world.history().write(text);
    }

    @HostAccess.Export
    public void stop(String reason) {
        world.stop(reason);
    }
}
