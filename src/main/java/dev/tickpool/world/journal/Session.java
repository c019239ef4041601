package dev.tickpool.world.journal;

import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.ScriptNames;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;
import dev.tickpool.world.view.Frame;
import dev.tickpool.world.view.LifeRecorder;
import dev.tickpool.world.view.PoolHistory;
import dev.tickpool.world.view.Timeline;
import dev.tickpool.world.view.Timing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What commands act on: a simulation, with the types, files and input that they gave it, and its pools' history. */
public final class Session {
    private final Simulation simulation;
    private final Map<String, String> files;
    private final Map<String, ?> tables;
    private final Map<String, TypeSpec> types = new HashMap<>();
    private final PoolHistory poolHistory = new PoolHistory();
    private final Map<String, @Nullable Object> bundle;
    private final List<SpawnSpec> firstActors;
    private List<Expectation> expect;
    private @Nullable ScriptNames scriptNames;
    private String input = "null";
    private Timing timing = Timing.NONE;
    private long timedUpTo = -1;
    private @Nullable LifeRecorder life;

    public Session(Scenario scenario, Simulation simulation) {
        expect = scenario.expect();
        bundle = scenario.bundle();
        firstActors = scenario.world().actors();
        this.simulation = simulation;
        tables = scenario.world().tables();
        files = new HashMap<>(scenario.world().files());
        scenario.world().types().forEach(type -> types.put(type.name(), type));
        notePools();
    }

    public Simulation simulation() {
        return simulation;
    }

    /** With the lines logged since the simulation's count of them was {@code logStart}. */
    public Summary summary(long logStart) {
        return Summary.of(simulation, expect, logStart);
    }

    public <R> R apply(Edit<R> edit) {
        R result = edit.apply(this);
        if (life != null) {
            simulation.look(life::read);
        }
        notePools();
        return result;
    }

    /** Null leaves the input as it is. */
    public void setInput(@Nullable Node given) {
        if (given != null) {
            simulation.setInput(given.data());
            input = Json.text(given.data());
        }
    }

    /** Runs up to that tick, unless the world stops or {@code goOn} says no before a tick. */
    public void advance(long toTick, BooleanSupplier goOn) {
        long from = simulation.tick();
        simulation.step(toTick - from, () -> {
            if (simulation.tick() > from) {
                notePools();
            }
            return goOn.getAsBoolean();
        });
        notePools();
    }

    /** As {@link #advance}, but it also ends, or does not begin, once the watch's {@code until} holds. True if it does. */
    public boolean advanceUntil(long toTick, StepWatch watch, long logStart, BooleanSupplier goOn) {
        if (watch.until().isEmpty()) {
            advance(toTick, goOn);
            return false;
        }
        // A tick at a time, since reading an actor within a step would end the watch on that step's budget.
        for (long from = simulation.tick(); !watch.isReached(simulation, logStart); ) {
            long tick = simulation.tick();
            if (tick >= toTick || simulation.stopped() != null || (tick > from && !goOn.getAsBoolean())) {
                return false;
            }
            advance(tick + 1, () -> true);
        }
        return true;
    }

    public Frame frame(Frame.Parts parts) {
        return Frame.of(simulation, input, parts);
    }

    /** Records the life with this id from now on. */
    public void follow(long actor) {
        life = simulation.observe((world, scripts) -> new LifeRecorder(world, scripts.fields(), actor));
    }

    public Timeline timeline() {
        return Objects.requireNonNull(life, "no life is followed").timeline();
    }

    public PoolHistory.Use use(String pool) {
        return poolHistory.of(pool);
    }

    /** The total since it was first asked for, which turns the measuring on. */
    public Timing timing() {
        simulation.timeTypes(true);
        timing = timing.plus(new Timing(simulation.typeNanos(), timedUpTo < 0 ? 0 : simulation.tick() - timedUpTo));
        timedUpTo = simulation.tick();
        return timing;
    }

    private void notePools() {
        poolHistory.note(simulation.tick(), simulation.samplePools());
    }

    ScriptNames scriptNames() {
        if (scriptNames == null) {
            scriptNames = ScriptNames.of(bundle, types.values(), files.values()).withActors(firstActors);
        }
        return scriptNames;
    }

    /** Those of one type, or with null of all. */
    List<String> declaredFields(@Nullable String type) {
        return types.values().stream()
                .filter(spec -> type == null || spec.name().equals(type))
                .flatMap(spec -> spec.fields().keySet().stream())
                .toList();
    }

    Map<String, ?> tables() {
        return tables;
    }

    Map<String, String> files() {
        return files;
    }

    boolean putType(TypeSpec type, Map<String, String> newFiles) {
        boolean added = simulation.putType(type, newFiles);
        types.put(type.name(), type);
        files.putAll(newFiles);
        scriptNames = null;
        expect = Expectation.withType(expect, type, newFiles.values());
        return added;
    }

    TypeSpec withKnownSettings(TypeSpec type) {
        TypeSpec known = types.getOrDefault(type.name(), type);
        return new TypeSpec(
                type.name(),
                type.code(),
                known.poolable(),
                known.speed(),
                known.steering(),
                known.lifeSpan(),
                known.fields(),
                known.returnOnHit(),
                known.returnOutOfBounds(),
                known.collider(),
                known.tick(),
                known.components(),
                known.pools(),
                known.keeps());
    }
}
