package dev.tickpool.engine.bean;

import dev.tickpool.api.ActorKind;
import dev.tickpool.api.CastHit;
import dev.tickpool.api.Navigation;
import dev.tickpool.api.Point;
import dev.tickpool.api.QueryShape;
import dev.tickpool.api.TiledMap;
import dev.tickpool.api.WalkOptions;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.walk.Gait;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Ray;
import dev.tickpool.engine.query.RayHit;
import dev.tickpool.engine.spec.MapSpec;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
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
    public @Nullable TiledMap map() {
        MapSpec map = engine.spec().map();
        return map == null ? null : map.data();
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
    public List<dev.tickpool.api.Actor> all(ActorKind kind) {
        return views(engine.queries().all(kindOf(kind)));
    }

    @Override
    public @Nullable BeanActor nearest(Point from, ActorKind kind) {
        Point at = QueryArguments.finite(from);
        return viewOrNull(engine.queries().nearest(at.x(), at.y(), at.z(), kindOf(kind), QueryArguments.actor(from)));
    }

    @Override
    public List<dev.tickpool.api.Actor> within(Point from, double radius, ActorKind kind) {
        Point at = QueryArguments.finite(from);
        return views(engine.queries().within(at.x(), at.y(), at.z(), radius, kindOf(kind), QueryArguments.actor(from)));
    }

    @Override
    public @Nullable CastHit shapeCast(
            QueryShape shape, Point from, Point to, ActorKind kind, Collection<dev.tickpool.api.Actor> ignore) {
        Point start = QueryArguments.finite(from);
        Point end = QueryArguments.finite(to);
        var ray =
                new Ray(start.x(), start.y(), start.z(), end.x() - start.x(), end.y() - start.y(), end.z() - start.z());
        var ignored = new HashSet<@Nullable Actor>();
        ignored.add(QueryArguments.actor(from));
        ignore.forEach(actor -> ignored.add(QueryArguments.actor(actor)));
        RayHit hit = engine.queries()
                .shapeCast(
                        QueryArguments.shape(shape), QueryArguments.angle(shape), ray, kindOf(kind), ignored::contains);
        if (hit == null) {
            return null;
        }
        Impact at = hit.impact();
        return new CastHit(
                view(hit.actor()),
                Point.of(at.x(), at.y(), at.z()),
                hit.distance(),
                Point.of(at.normalX(), at.normalY(), at.normalZ()));
    }

    @Override
    public List<dev.tickpool.api.Actor> overlap(QueryShape shape, Point place, ActorKind kind) {
        Point at = QueryArguments.finite(place);
        return views(engine.queries()
                .overlap(
                        QueryArguments.shape(shape),
                        QueryArguments.angle(shape),
                        at.x(),
                        at.y(),
                        at.z(),
                        kindOf(kind),
                        QueryArguments.actor(place)));
    }

    @Override
    public @Nullable List<Point> findPath(Point from, Point to, double radius, List<String> blockedBy) {
        List<Place> path =
                engine.paths().find(QueryArguments.spot(from), QueryArguments.spot(to), radius, List.copyOf(blockedBy));
        return path == null ? null : BeanWalk.points(path, from.z());
    }

    @Override
    public Navigation navigate(dev.tickpool.api.Actor actor, Point target, WalkOptions options) {
        engine.holds().requireLife("navigating");
        Actor walker = ((BeanActor) actor).actor();
        Gait gait = Gait.of(walker, options.speed(), options.within(), options.follow(), options.face());
        return new BeanWalk(engine.walks().start(walker, QueryArguments.spot(target), gait));
    }

    @Override
    public @Nullable BeanActor parentOf(dev.tickpool.api.Actor actor) {
        return actor.active() ? viewOrNull(engine.movement().parentOf(((BeanActor) actor).actor())) : null;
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

    private Kind kindOf(ActorKind kind) {
        return QueryArguments.kind(engine.types(), kind);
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
