package dev.tickpool.world;

import dev.tickpool.bulletml.PatternBehaviour;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.bean.BeanBehaviour;
import dev.tickpool.engine.bean.BeanWorld;
import dev.tickpool.engine.bean.Beans;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.script.ScriptTest;
import dev.tickpool.script.Scripts;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Defines a world's types, and binds each of their parts to its script, bean or pattern. */
final class TypeLoader {
    private final World world;
    private final Scripts scripts;
    private final Beans beans;
    private final BeanWorld beanWorld;
    private final Map<String, String> files = new HashMap<>();

    TypeLoader(World world, Scripts scripts, Beans beans) {
        this.world = world;
        this.scripts = scripts;
        this.beans = beans;
        beanWorld = new BeanWorld(world);
    }

    /** Pools are declared before any script is loaded, so that a module can look one up, and are prewarmed after. */
    void loadAll(WorldSpec spec) {
        files.putAll(spec.files());
        scripts.putFiles(spec.files());
        spec.types().forEach(type -> checkCode(type, Map.of()));
        world.pools().whileLoading(() -> {
            spec.types().forEach(scripts::define);
            world.types().all().forEach(world.pools()::declareOwned);
            spec.pools().forEach(world.pools()::declare);
            world.types().all().forEach(this::bind);
        });
        ScriptTest test = scripts.test();
        if (test != null) {
            test.load();
        }
        scripts.shareCode();
    }

    /** Refuses a type that {@link #put} must not be given. */
    void check(TypeSpec type, Map<String, String> newFiles) {
        checkCode(type, newFiles);
        ActorType old = world.types().find(type.name());
        if (old != null && old.activeCount() > 0) {
            throw Refusal.conflict(type.name() + " cannot be replaced while " + old.activeCount()
                    + " of its actors are active: return them first, or fork the world with the changed script");
        }
        world.pools().checkType(type);
    }

    /** True if the type is new. */
    boolean put(TypeSpec spec, Map<String, String> newFiles) {
        files.putAll(newFiles);
        boolean filesChanged = scripts.putFiles(newFiles);
        for (Code code : spec.codes()) {
            if (filesChanged && code instanceof Code.ScriptFile script) {
                scripts.reload(script.path());
            }
        }
        ActorType old = world.types().find(spec.name());
        world.pools().whileLoading(() -> {
            ActorType type = scripts.define(spec);
            if (old != null) {
                world.pools().replace(old, type);
            }
            world.pools().declareOwned(type);
            bind(type);
        });
        return old == null;
    }

    private void checkCode(TypeSpec type, Map<String, String> newFiles) {
        Types.check(type);
        for (Code code : type.codes()) {
            switch (code) {
                case Code.Bean bean -> Objects.requireNonNull(beans.prototype(bean.name()));
                case Code.ScriptFile script -> requireFile(type, script.path(), newFiles);
                case Code.Pattern pattern -> requireFile(type, pattern.path(), newFiles);
                case Code.ScriptText _ -> {}
            }
        }
    }

    private void requireFile(TypeSpec type, String path, Map<String, String> newFiles) {
        if (!files.containsKey(path) && !newFiles.containsKey(path)) {
            throw Refusal.invalid(type.name() + " names the file '" + path + "', which is not among the world's files");
        }
    }

    private void bind(ActorType type) {
        for (int part = 0; part < type.parts(); part++) {
            Code code = type.code(part);
            if (code != null) {
                world.fuse().renew();
                type.bind(part, behaviour(type, part, code));
            }
        }
    }

    private Behaviour behaviour(ActorType type, int part, Code code) {
        return switch (code) {
            case Code.ScriptFile script -> scripts.load(type, part, script);
            case Code.ScriptText script -> scripts.load(type, part, script);
            case Code.Bean bean -> new BeanBehaviour(beanWorld, beans.prototype(bean.name()), part);
            case Code.Pattern pattern ->
                new PatternBehaviour(world, pattern, Objects.requireNonNull(files.get(pattern.path())));
        };
    }
}
