package dev.tickpool.world;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Roster;
import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Drawing;
import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.report.PoolSample;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.report.StateDetail;
import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TestSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.script.DeclaredTest;
import dev.tickpool.script.ScriptTest;
import dev.tickpool.script.Scripts;
import dev.tickpool.text.Suggestion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running world, with its scripts. It belongs to one thread at a time, which should be one of the {@link
 * SimulationThreads}.
 *
 * <p>A command that throws a {@link Refusal} has changed nothing. After a {@link ScriptError} only {@link #close},
 * {@link #tick} and {@link #logSince} still work. Reading runs no user code. An actor is
 * addressed by id or by name, and a tick function also as {@code actor.component}.
 */
public final class Simulation implements AutoCloseable {
    private final World world;
    private final Scripts scripts;
    private final TypeLoader loader;
    private final Addresses addresses;
    private final ActorReader reader;

    Simulation(World world, Scripts scripts, TypeLoader loader) {
        this.world = world;
        this.scripts = scripts;
        this.loader = loader;
        addresses = new Addresses(world);
        reader = new ActorReader(world, scripts.data());
    }

    /** Makes an observer, and has it told of all that happens from now on. */
    public <O extends Observer> O observe(BiFunction<World, Scripts, O> factory) {
        O observer = scripts.guard(() -> factory.apply(world, scripts));
        world.history().tell(observer);
        return observer;
    }

    /** For a world that someone may look at. It must come before {@link #start}. */
    public void keepDrawings() {
        world.drawings().keep();
    }

    /** Lets an observer read the scripts' objects between two ticks. */
    public void look(Runnable reading) {
        apply(reading);
    }

    /** Plays tick 0: loads the scripts, prewarms the pools and spawns the scenario's actors. Call it once. */
    public void start() {
        scripts.guard(() -> {
            loader.loadAll(world.spec());
            var spawner = new Spawner(world);
            spawner.check(world.spec().actors());
            TestSpec test = world.spec().test();
            if (test == null || test.name() != null) {
                MapSpec map = world.spec().map();
                if (map != null) {
                    spawner.spawnWalls(map);
                }
                spawner.spawn(world.spec().actors());
            }
            endTick();
            return true;
        });
    }

    /** Runs ticks until there have been {@code ticks}, the world has stopped, or {@code goOn} says no before one. */
    public void step(long ticks, BooleanSupplier goOn) {
        apply(() -> {
            for (long done = 0; done < ticks && world.stopped() == null && goOn.getAsBoolean(); done++) {
                world.tick();
                endTick();
            }
        });
    }

    public void step(long ticks) {
        step(ticks, () -> true);
    }

    public void setInput(@Nullable Object input) {
        apply(() -> scripts.setInput(input));
    }

    /** Adds or replaces a type, with any files that it brings; true if it is new. */
    public boolean putType(TypeSpec type, Map<String, String> files) {
        loader.check(type, files);
        return applyAndGet(() -> loader.put(type, files));
    }

    /** Declares a world pool or tops it up; true if it is new. */
    public boolean declarePool(PoolSpec pool) {
        world.pools().check(pool);
        boolean isNew = world.pools().find(pool.name()) == null;
        apply(() -> world.pools().declare(pool));
        return isNew;
    }

    /** Checks all, spawns them in order, and then adds their prerequisites. An entry is null where a pool refused. */
    public List<@Nullable ActorReport> spawn(List<SpawnSpec> spawns) {
        var spawner = new Spawner(world);
        spawner.check(spawns);
        spawner.checkPrerequisites(spawns);
        return applyAndGet(() -> {
            var reports = new ArrayList<@Nullable ActorReport>();
            spawner.spawn(spawns).forEach(born -> reports.add(born == null ? null : read(born, reader::report)));
            return reports;
        });
    }

    public ActorReport change(String address, ActorChange change) {
        Actor actor = addresses.actor(address);
        var born = new Spawner.Born(actor, actor.id(), world.pools().of(actor), change.motion());
        var editor = new ActorEditor(world);
        editor.check(actor, change);
        return applyAndGet(() -> {
            editor.apply(actor, change);
            return reader.report(born);
        });
    }

    public void release(String address) {
        Actor actor = addresses.actor(address);
        apply(() -> world.lives().release(actor));
    }

    /** Calls a method of an actor, or of {@code actor.component}. The arguments and the result are JSON data. */
    public @Nullable Object call(String address, String method, List<?> arguments) {
        Addresses.Part part = addresses.part(address);
        List<String> methods = scripts.guard(() -> scripts.methods().namesOf(part.actor(), part.index()));
        if (!methods.contains(method)) {
            throw Refusal.invalid(part.actor().culprit() + ": " + Suggestion.unknown("method", method, methods));
        }
        return this.<@Nullable Object>applyAndGet(() -> {
            world.holds().enter(part.actor());
            Object result = scripts.methods().call(part.actor(), part.index(), method, arguments);
            world.holds().leave();
            return result;
        });
    }

    public void addPrerequisite(String dependent, String prerequisite) {
        world.scheduler().addPrerequisite(addresses.function(dependent), addresses.function(prerequisite));
    }

    public void removePrerequisite(String dependent, String prerequisite) {
        world.scheduler().removePrerequisite(addresses.function(dependent), addresses.function(prerequisite));
    }

    /** Replaces the processor time and allocation that one tick or command may take, as a replay does. */
    public void setBudget(Duration cpu, long allocationBytes) {
        scripts.setBudget(cpu, allocationBytes);
    }

    /** Turns on or off the measuring that {@link #typeNanos} reports. It changes no result. */
    public void timeTypes(boolean on) {
        world.scheduler().timeTypes(on);
    }

    /** Nanoseconds spent in each type's tick functions since the last call. */
    public SortedMap<String, Long> typeNanos() {
        return world.scheduler().takeTypeNanos();
    }

    public long tick() {
        return world.clock().tick();
    }

    public double time() {
        return world.clock().seconds();
    }

    public String hash() {
        return world.hash();
    }

    public int active() {
        return world.actors().active();
    }

    public Map<String, Integer> activeByType() {
        return world.types().all().stream().collect(Collectors.toMap(ActorType::name, ActorType::activeCount));
    }

    public @Nullable String stopped() {
        return world.stopped();
    }

    /** The tests of the file that the world was given, whose names have this text or pattern in them. */
    public List<DeclaredTest> declaredTests(String grep) {
        return scripts.guard(() -> Objects.requireNonNull(scripts.test()).declared(grep));
    }

    /** Null unless the world plays a test, and that has failed. */
    public @Nullable ScriptError testFailure() {
        ScriptTest test = scripts.test();
        return test == null ? null : test.failure();
    }

    /** As {@link Scripts#lineCounts}. */
    public Map<String, Map<Integer, Long>> lineCounts() {
        return scripts.lineCounts();
    }

    public @Nullable Object output() {
        return scripts.<@Nullable Object>guard(scripts.data()::output);
    }

    public SortedMap<String, Double> metrics() {
        return world.metrics().values();
    }

    /** In order of name. */
    public List<PoolReport> pools() {
        return world.pools().reports();
    }

    /** Each sample covers the time since the one before. */
    public List<PoolSample> samplePools() {
        return world.pools().sample();
    }

    public ActorReport actor(String address) {
        return actor(address, StateDetail.USUAL);
    }

    public ActorReport actor(String address, StateDetail detail) {
        Actor actor = addresses.actor(address);
        return scripts.guard(() -> reader.report(actor, detail));
    }

    /** Null if no active actor has this address. */
    @Nullable
    ActorReport findActor(String address) {
        return addresses.find(address) == null ? null : actor(address);
    }

    Addresses addresses() {
        return addresses;
    }

    /** Whether this is a getter of the type's class, which no report has. */
    public boolean hasGetter(String type, String name) {
        ActorType named = world.types().named(type);
        return scripts.guard(() -> scripts.methods().hasGetter(named, name));
    }

    /** Active actors with ids above {@code after}, in spawn order. */
    public List<ActorReport> actors(@Nullable String type, @Nullable String pool, long after, int limit) {
        return actors(type, pool, after, limit, StateDetail.USUAL);
    }

    public List<ActorReport> actors(
            @Nullable String type, @Nullable String pool, long after, int limit, StateDetail detail) {
        if (pool != null && pools().stream().noneMatch(report -> report.name().equals(pool))) {
            throw world.pools().unknown(pool);
        }
        Roster roster = type == null
                ? world.actors().roster()
                : world.types().named(type).roster();
        return readAll(
                roster.page(
                        after,
                        limit,
                        actor -> pool == null
                                || pool.equals(world.pools().of(actor).name())),
                actor -> reader.report(actor, detail));
    }

    public List<Sprite> sprites() {
        var sprites = new ArrayList<Sprite>(active());
        world.actors().roster().forEach(actor -> sprites.add(ActorReader.sprite(actor)));
        return sprites;
    }

    /** What scripts have drawn for this tick, if the world {@link #keepDrawings keeps that}, and then the walks. */
    public List<Drawing> drawings() {
        return Stream.concat(world.drawings().now().stream(), world.walks().drawn().stream())
                .toList();
    }

    public long droppedDrawings() {
        return world.drawings().dropped();
    }

    /** About how many actors would make a frame as large as the drawings do. */
    public int drawingsWeight() {
        return world.drawings().weight() + world.walks().weight();
    }

    /** The next tick's order. */
    public List<ScheduleEntry> schedule() {
        return world.scheduler().forecast();
    }

    /** The events still kept whose sequence is above {@code after}. */
    public List<Event> events(long after, int limit) {
        return world.history().page(after, limit);
    }

    /** The kept recycles of the last so many seconds, newest first. */
    public List<Event> recycles(double seconds, int limit) {
        return world.history()
                .recycles(tick() - (long) Math.ceil(seconds * world.clock().tickRate()), limit);
    }

    /** The sequence of the latest event. */
    public long eventCount() {
        return world.history().count();
    }

    /** How many lines have ever been logged. */
    public long logCount() {
        return world.history().log().count();
    }

    /** The lines still kept of those logged since {@link #logCount} was {@code count}. */
    public List<LogLine> logSince(long count) {
        return world.history().log().since(count);
    }

    @Override
    public void close() {
        scripts.close();
    }

    /** What observers read does not count against the tick's budget. */
    private void endTick() {
        ScriptTest test = scripts.test();
        if (test != null) {
            test.endOfTick();
        }
        world.fuse().check();
        world.fuse().renew();
        world.history().tickEnded();
    }

    private void apply(Runnable change) {
        applyAndGet(() -> {
            change.run();
            return true;
        });
    }

    /** A refusal half-way through cannot be taken back, so it ends the world as a script's error does. */
    private <T extends @Nullable Object> T applyAndGet(Supplier<T> change) {
        return scripts.guard(() -> {
            try {
                return change.get();
            } catch (Refusal refusal) {
                throw world.fuse().blow(refusal.reason());
            }
        });
    }

    private <R> List<R> readAll(List<Actor> actors, Function<Actor, R> reading) {
        return scripts.guard(
                () -> actors.stream().map(actor -> read(actor, reading)).toList());
    }

    /** Each reading has a budget of its own, so that looking at many actors never ends a world. */
    private <A, R> R read(A actor, Function<A, R> reading) {
        world.fuse().renew();
        return reading.apply(actor);
    }
}
