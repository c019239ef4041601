package dev.tickpool.web;

import static dev.tickpool.web.Answers.await;

import dev.tickpool.engine.spec.Bounds;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.world.file.ScenarioFile;
import dev.tickpool.world.journal.Source;
import dev.tickpool.world.live.Worlds;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The viewer's page, and what it needs beyond a world's own routes. */
@RestController
final class ViewerRoutes {
    /** The page shows users' text, so it may run and load only what this server ships. */
    private static final String CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'";

    private final Worlds worlds;
    private final ScenarioFile file;
    private final Requests requests;

    ViewerRoutes(Worlds worlds, ScenarioFile file, Requests requests) {
        this.worlds = worlds;
        this.file = file;
        this.requests = requests;
    }

    @GetMapping({"/", "/index.html"})
    ResponseEntity<Resource> page() {
        return ResponseEntity.ok()
                .contentType(MediaType.TEXT_HTML)
                .cacheControl(CacheControl.noCache())
                .header("Content-Security-Policy", CONTENT_POLICY)
                .body(new ClassPathResource("static/index.html", ViewerRoutes.class));
    }

    @GetMapping("/v1/examples")
    Mono<ResponseEntity<byte[]>> examples() {
        return Mono.fromCallable(() -> {
                    var page = new LinkedHashMap<String, @Nullable Object>();
                    page.put("items", Examples.read());
                    page.put("next", null);
                    return Answers.ok(page);
                })
                .subscribeOn(Schedulers.boundedElastic());
    }

    @GetMapping("/v1/worlds/{world}/source")
    Mono<ResponseEntity<byte[]>> source(@PathVariable String world) {
        return await(worlds.get(world).journal())
                .publishOn(Schedulers.boundedElastic())
                .map(journal -> Answers.ok(data(Source.of(journal))));
    }

    @GetMapping("/v1/file")
    ResponseEntity<byte[]> fileState(ServerHttpRequest request) {
        ScenarioFile.State state = file.state();
        return state == null ? Answers.nothing() : Answers.ok(data(state, request));
    }

    @PostMapping("/v1/file/replay")
    Mono<ResponseEntity<byte[]>> replay(ServerHttpRequest request) {
        return requests.body(request)
                .publishOn(Schedulers.boundedElastic())
                .map(body -> file.replay(body.keys("tick").get("tick").orNull(tick -> tick.whole(0, Long.MAX_VALUE))))
                .map(state -> Answers.ok(data(state, request)));
    }

    private static Map<String, @Nullable Object> data(Source source) {
        WorldSpec world = source.scenario().world();
        Bounds box = world.bounds();
        var bounds = new LinkedHashMap<String, Double>();
        bounds.put("minX", box.minX());
        bounds.put("minY", box.minY());
        bounds.put("minZ", box.minZ());
        bounds.put("maxX", box.maxX());
        bounds.put("maxY", box.maxY());
        bounds.put("maxZ", box.maxZ());
        bounds.values().removeIf(bound -> bound.isInfinite());
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("name", source.scenario().name());
        data.put("tickRate", world.tickRate());
        data.put("bounds", bounds);
        data.put("scripts", source.scripts());
        return data;
    }

    private static Map<String, @Nullable Object> data(ScenarioFile.State state, ServerHttpRequest request) {
        Throwable error = state.error();
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("file", state.file().toString());
        data.put("watching", state.watching());
        data.put("revision", state.revision());
        data.put("world", state.world());
        if (error != null) {
            data.put("error", Problems.describe(error, request).members());
        }
        if (state.errorSource() != null) {
            data.put("errorSource", state.errorSource());
        }
        return data;
    }
}
