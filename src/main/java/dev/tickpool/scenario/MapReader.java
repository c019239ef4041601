package dev.tickpool.scenario;

import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.scenario.map.MapDocument;
import dev.tickpool.scenario.map.MapSource;
import dev.tickpool.scenario.map.PlacedObject;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code map}. Its files join the scenario's, so a bundle has them and a watch follows them. */
final class MapReader implements MapSource {
    static final List<String> KEYS = List.of("file", "solid");

    /**
     * A map as it was read.
     *
     * @param spawned the objects whose class is one of the scenario's types
     */
    record Result(MapSpec spec, List<PlacedObject> spawned) {}

    /** All that a result depends on, beside the files. The solid layers are in order. */
    private record Request(String path, List<List<String>> solid, Set<String> types, DocumentLimits limits) {}

    private record Reading(Request request, Map<String, String> texts, Result result) {}

    /** A sweep checks its scenario once for each variant, and a watch many times a second, nearly always with one map. */
    private static volatile SoftReference<@Nullable Reading> latest = new SoftReference<>(null);

    private final ScriptCollector sources;
    private final Map<String, String> texts = new LinkedHashMap<>();

    private MapReader(ScriptCollector sources) {
        this.sources = sources;
    }

    static Result read(Node map, Set<String> types, ScriptCollector sources, DocumentLimits limits) {
        Node file = map.keys(KEYS).get("file");
        var solid = new ArrayList<List<String>>();
        map.get("solid").entries().forEach((layer, channel) -> solid.add(List.of(layer, Names.read(channel))));
        // The order of keys in a file decides nothing, and so not the walls' ids.
        solid.sort(Comparator.comparing(List::getFirst));
        var request = new Request(
                ScriptCollector.relative(file.text(), file, "dungeon.tmx"), solid, Set.copyOf(types), limits);
        Reading known = latest.get();
        if (known == null || !known.request.equals(request) || !isUnchanged(known.texts, sources)) {
            var reader = new MapReader(sources);
            known = new Reading(request, reader.texts, reader.read(request, map));
            latest = new SoftReference<>(known);
        }
        return known.result;
    }

    /** It stops at the first change, after which the map may no longer name the rest. */
    private static boolean isUnchanged(Map<String, String> texts, ScriptCollector sources) {
        return texts.entrySet().stream().allMatch(file -> file.getValue().equals(sources.find(file.getKey())));
    }

    private Result read(Request request, Node map) {
        var document = new MapDocument(request.path, map.get("file"), this, request.limits);
        var solids = new ArrayList<MapSpec.SolidLayer>();
        for (List<String> pair : request.solid) {
            Node named = map.get("solid").get(pair.getFirst());
            var layer = MapSpec.SolidLayer.of(
                    pair.getFirst(), pair.getLast(), document.walls(pair.getFirst(), named, request.types));
            if (request.types.contains(layer.type().name())) {
                throw named.error(
                        "its walls get the type '" + layer.type().name() + "', so rename that one in 'types'");
            }
            solids.add(layer);
        }
        return new Result(
                new MapSpec(document.data(), List.copyOf(solids)),
                document.objects().stream()
                        .filter(object -> request.types.contains(object.data().className()))
                        .toList());
    }

    @Override
    public String path(String from, Node named) {
        return FilePaths.beside(from, ScriptCollector.relative(named.text(), named, "../tiles/walls.tsx"));
    }

    @Override
    public String text(String path, Node named) {
        String text = sources.text(path, named);
        texts.put(path, text);
        return text;
    }
}
