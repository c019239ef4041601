package dev.tickpool.world;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.report.Inspection;
import dev.tickpool.engine.report.LogLine;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TypeSpec;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One running world, with its scripts. It belongs to one thread at a time, which should be one of the {@link
 * SimulationThreads}.
 *
 * <p>A command that throws a {@link Refusal} has changed nothing. After a {@link ScriptError} only {@link #close},
 * {@link #tick} and {@link #logSince} still work. Reading runs no user code. An actor is addressed by id or by name,
 * and a tick function also as {@code actor.component}.
 */
public final class Simulation implements AutoCloseable {
    /** Runs ticks until there have been {@code ticks}, the world has stopped, or {@code goOn} says no before one. */
    public void step(long ticks, BooleanSupplier goOn) {
        throw new UnsupportedOperationException();
    }

    public void step(long ticks) {
        throw new UnsupportedOperationException();
    }

    public void setInput(@Nullable Object input) {
        throw new UnsupportedOperationException();
    }

    /** Adds or replaces a type, with any files that it brings; true if it is new. */
    public boolean putType(TypeSpec type, Map<String, String> files) {
        throw new UnsupportedOperationException();
    }

    /** Declares a world pool or tops it up; true if it is new. */
    public boolean declarePool(PoolSpec pool) {
        throw new UnsupportedOperationException();
    }

    /**
     * Checks all, spawns them in order, and then adds their prerequisites. An entry is null where a pool refused.
     */
    public List<@Nullable ActorReport> spawn(List<SpawnSpec> spawns) {
        throw new UnsupportedOperationException();
    }

    public ActorReport change(String actor, ActorChange change) {
        throw new UnsupportedOperationException();
    }

    public void release(String actor) {
        throw new UnsupportedOperationException();
    }

    public void addPrerequisite(String dependent, String prerequisite) {
        throw new UnsupportedOperationException();
    }

    public void removePrerequisite(String dependent, String prerequisite) {
        throw new UnsupportedOperationException();
    }

    /** Replaces the processor time and allocation that one tick or command may take, as a replay does. */
    public void setBudget(Duration cpu, long allocationBytes) {
        throw new UnsupportedOperationException();
    }

    /** Turns on or off the measuring that {@link #typeNanos} reports. It changes no result. */
    public void timeTypes(boolean on) {
        throw new UnsupportedOperationException();
    }

    /** Nanoseconds spent in each type's tick functions since the last call. */
    public SortedMap<String, Long> typeNanos() {
        throw new UnsupportedOperationException();
    }

    public long tick() {
        throw new UnsupportedOperationException();
    }

    public double time() {
        throw new UnsupportedOperationException();
    }

    public String hash() {
        throw new UnsupportedOperationException();
    }

    public int active() {
        throw new UnsupportedOperationException();
    }

    public @Nullable String stopped() {
        throw new UnsupportedOperationException();
    }

    public @Nullable Object output() {
        throw new UnsupportedOperationException();
    }

    public SortedMap<String, Double> metrics() {
        throw new UnsupportedOperationException();
    }

    /** In order of name. */
    public List<PoolReport> pools() {
        throw new UnsupportedOperationException();
    }

    public ActorReport actor(String actor) {
        throw new UnsupportedOperationException();
    }

    /** Active actors with ids above {@code after}, in spawn order. */
    public List<ActorReport> actors(@Nullable String type, @Nullable String pool, long after, int limit) {
        throw new UnsupportedOperationException();
    }

    public List<Sprite> sprites() {
        throw new UnsupportedOperationException();
    }

    /** Every active actor, in spawn order. */
    public List<Inspection> inspect() {
        throw new UnsupportedOperationException();
    }

    /** The next tick's order. */
    public List<ScheduleEntry> schedule() {
        throw new UnsupportedOperationException();
    }

    /** The events still kept whose sequence is above {@code after}. */
    public List<Event> events(long after, int limit) {
        throw new UnsupportedOperationException();
    }

    /** The sequence of the latest event. */
    public long eventCount() {
        throw new UnsupportedOperationException();
    }

    /** How many lines have ever been logged. */
    public long logCount() {
        throw new UnsupportedOperationException();
    }

    /** The lines still kept of those logged since {@link #logCount} was {@code count}. */
    public List<LogLine> logSince(long count) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {
        throw new UnsupportedOperationException();
    }
}
