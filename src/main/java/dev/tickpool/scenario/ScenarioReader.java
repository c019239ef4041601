package dev.tickpool.scenario;

import dev.tickpool.engine.spec.Bounds;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TestSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a whole scenario. */
final class ScenarioReader {
    static final List<String> KEYS = List.of(
            "name",
            "seed",
            "tickRate",
            "ticks",
            "durable",
            "bounds",
            "params",
            "tables",
            "map",
            "types",
            "pools",
            "unlimitedPools",
            "actors",
            "test",
            "expect",
            "files",
            "$schema",
            Bases.KEY);
    static final List<String> TEST_KEYS = List.of("file", "name", "optionsApplied");
    static final List<String> BOUNDS_KEYS = List.of("minX", "minY", "minZ", "maxX", "maxY", "maxZ");

    private static final int DEFAULT_TICK_RATE = 60;
    private static final int MAX_TICK_RATE = 1_000_000;
    private static final long DEFAULT_TICKS = 600;

    private ScenarioReader() {}

    static Scenario read(Node given, @Nullable Folder folder, DocumentLimits limits) {
        Bases.refuseUnresolved(given);
        var sources = new ScriptCollector(given.keys(KEYS).get("files"), Map.of(), folder, limits);
        Node document = new TableReader(sources, folder, limits).readAll(given);
        sources.dropSheets();
        var rows = new TableRows(document.get("tables"));
        List<TypeSpec> types = types(document.get("types"), rows, new CodeReader(sources, document.get("params")));
        TestSpec test = document.get("test").orNull(node -> test(node.keys(TEST_KEYS), sources));
        List<PoolSpec> pools = PoolReader.readAll(document.get("pools"));
        MapReader.Result map = document.get("map")
                .orNull(node ->
                        MapReader.read(node, document.get("types").entries().keySet(), sources, limits));
        List<SpawnSpec> placed = map == null ? List.of() : MapSpawns.of(map.spawned(), types, pools);
        List<SpawnSpec> listed = SpawnReader.readAll(document.get("actors").items());
        var world = new WorldSpec(
                whole(document.get("seed"), 0, Long.MIN_VALUE, Long.MAX_VALUE),
                (int) whole(document.get("tickRate"), DEFAULT_TICK_RATE, 1, MAX_TICK_RATE),
                bounds(document.get("bounds").keys(BOUNDS_KEYS)),
                document.get("params").object(),
                rows.data(),
                map == null ? null : map.spec(),
                map == null ? types : withWalls(types, map.spec()),
                pools,
                document.get("unlimitedPools").or(false, Node::flag),
                Stream.concat(placed.stream(), listed.stream()).toList(),
                sources.files(),
                test);
        var catalogue = new Catalogue(world, sources.texts());
        catalogue.check(document);
        new ActorChecks(catalogue, placed).check(document.get("actors").items(), listed);
        return new Scenario(
                document.get("name").orNull(Names::read),
                whole(document.get("ticks"), DEFAULT_TICKS, 0, Long.MAX_VALUE),
                document.get("durable").or(true, Node::flag),
                expectations(document, sources, world),
                world,
                bundle(document, world),
                folder == null ? List.of() : folder.pathsRead());
    }

    private static TestSpec test(Node test, ScriptCollector sources) {
        return new TestSpec(
                sources.script(test.get("file").required()),
                test.get("name").required().text(),
                test.get("optionsApplied").or(false, Node::flag));
    }

    private static List<Expectation> expectations(Node document, ScriptCollector sources, WorldSpec world) {
        if (document.get("test").present()) {
            // The scenario's own were written for its whole fight, which a test cuts short.
            return Expectation.readAll(Node.of(Map.of("stopped", TestSpec.PASSED)));
        }
        List<Expectation> expect = Expectation.readAll(document.get("expect"));
        if (expect.stream().allMatch(expectation -> !expectation.usesName())) {
            return expect;
        }
        var names = new ScriptNames(sources.texts(), document).withActors(world.actors());
        return expect.stream().map(expectation -> expectation.among(names)).toList();
    }

    private static List<TypeSpec> types(Node types, TableRows rows, CodeReader code) {
        var specs = new ArrayList<TypeSpec>();
        for (var type : types.entries().entrySet()) {
            specs.add(TypeReader.read(type.getKey(), rows.fill(type.getValue().keys(TypeReader.KEYS)), code));
        }
        return List.copyOf(specs);
    }

    private static List<TypeSpec> withWalls(List<TypeSpec> types, MapSpec map) {
        return Stream.concat(types.stream(), map.solids().stream().map(MapSpec.SolidLayer::type))
                .toList();
    }

    private static Bounds bounds(Node bounds) {
        double[] min = new double[3];
        double[] max = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            Node upper = bounds.get(BOUNDS_KEYS.get(axis + 3));
            min[axis] = bounds.get(BOUNDS_KEYS.get(axis)).or(Double.NEGATIVE_INFINITY, Node::number);
            max[axis] = upper.or(Double.POSITIVE_INFINITY, Node::number);
            if (max[axis] < min[axis]) {
                throw upper.error("must not be below " + BOUNDS_KEYS.get(axis));
            }
        }
        return new Bounds(min[0], min[1], min[2], max[0], max[1], max[2]);
    }

    private static long whole(Node node, long fallback, long min, long max) {
        return node.present() ? node.whole(min, max) : fallback;
    }

    private static Map<String, @Nullable Object> bundle(Node document, WorldSpec world) {
        var bundle = new LinkedHashMap<String, @Nullable Object>(document.object());
        bundle.remove("$schema");
        bundle.remove("files");
        // The same rows, and not a copy, since a sweep holds many scenarios.
        bundle.replace("tables", world.tables());
        if (!world.files().isEmpty()) {
            bundle.put("files", world.files());
        }
        return Collections.unmodifiableMap(bundle);
    }
}
