package dev.tickpool.engine.bean;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.query.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The world, as beans see it. */
public final class BeanWorld implements dev.tickpool.api.World {
    final World engine;

    public BeanWorld(World engine) {
        this.engine = engine;
    }

    @Override
    public long tick() {
        return engine.clock().tick();
    }

    @Override
    public double time() {
        return engine.clock().seconds();
    }

    @Override
    public Map<String, @Nullable Object> params() {
        return Collections.unmodifiableMap(engine.spec().params());
    }

    @Override
    public Map<String, List<Map<String, @Nullable Object>>> tables() {
        return engine.spec().tables();
    }

    @Override
    public @Nullable BeanActor spawn(String type, dev.tickpool.api.SpawnOptions options) {
        engine.holds().requireLife("spawning");
        return new BeanPool(this, engine.pools().forType(engine.types().named(type))).spawn(options);
    }

    @Override
    public BeanPool pool(String name) {
        return new BeanPool(this, engine.pools().named(name));
    }

    @Override
    public @Nullable BeanActor get(long id) {
        return viewOrNull(engine.actors().byId(id));
    }

    @Override
    public @Nullable BeanActor find(String name) {
        return viewOrNull(engine.actors().byName(name));
    }

    @Override
    public List<dev.tickpool.api.Actor> all(String type) {
        return views(engine.queries().all(Kind.ofType(engine.types(), type)));
    }

    @Override
    public @Nullable BeanActor nearest(dev.tickpool.api.Actor from, String type) {
        Kind kind = Kind.ofType(engine.types(), type);
        return viewOrNull(engine.queries().nearest(from.x(), from.y(), from.z(), kind, ((BeanActor) from).actor()));
    }

    @Override
    public List<dev.tickpool.api.Actor> within(dev.tickpool.api.Actor from, double radius, String type) {
        Kind kind = Kind.ofType(engine.types(), type);
        return views(engine.queries().within(from.x(), from.y(), from.z(), radius, kind, ((BeanActor) from).actor()));
    }

    @Override
    public void setTimeScale(dev.tickpool.api.Actor actor, double scale) {
        engine.timeScales().set(((BeanActor) actor).actor(), scale);
    }

    @Override
    public double timeScale(dev.tickpool.api.Actor actor) {
        return ((BeanActor) actor).actor().timeScale();
    }

    @Override
    public double random() {
        return engine.dice().main().next();
    }

    @Override
    public void addMetric(String name, double by) {
        engine.metrics().add(name, by);
    }

    @Override
    public void setMetric(String name, double value) {
        engine.metrics().set(name, value);
    }

    @Override
    public void log(String text) {
        engine.history().write(text);
    }

    @Override
    public void stop(String reason) {
        engine.stop(reason);
    }

    BeanActor view(Actor actor) {
        return new BeanActor(this, actor, 0);
    }

    @Nullable
    BeanActor viewOrNull(@Nullable Actor actor) {
        return actor == null ? null : view(actor);
    }

    /** Runs a bean's code, and makes what it throws an error of the world, at the bean's own line. */
    void guard(Runnable code) {
        try {
            code.run();
        } catch (RuntimeException | AssertionError e) {
            String reason = e instanceof Refusal refusal ? refusal.reason() : e.toString();
            throw engine.fuse().blow(reason).at(placeOf(e));
        }
        engine.fuse().check();
    }

    private static ScriptError.Place placeOf(Throwable thrown) {
        List<StackTraceElement> frames = Arrays.stream(thrown.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().equals(BeanWorld.class.getName()))
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getMethodName().startsWith("lambda$"))
                .toList();
        if (frames.isEmpty()) {
            return ScriptError.Place.UNKNOWN;
        }
        StackTraceElement top = frames.getFirst();
        List<String> stack = frames.stream().map(StackTraceElement::toString).toList();
        return new ScriptError.Place(top.getFileName(), Math.max(0, top.getLineNumber()), 0, stack);
    }

    List<dev.tickpool.api.Actor> views(Found found) {
        return found.toList().stream().<dev.tickpool.api.Actor>map(this::view).toList();
    }
}
