package dev.tickpool.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.server.Worlds;
import dev.tickpool.server.file.Opening;
import dev.tickpool.server.file.ScenarioFile;
import dev.tickpool.text.Json;
import dev.tickpool.world.journal.ForkOrigin;
import dev.tickpool.world.journal.WorldSource;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The viewer's page, and what it needs beyond a world's own routes. */
@RestController
final class ViewerRoutes {
    /** The page shows users' text, so it may run and load only what this server ships. */
    private static final String CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'";

    /** @param bounds those that are set */
    private record SourceAnswer(
            @Nullable String name,
            int tickRate,
            Map<String, ?> bounds,
            Map<String, String> scripts,
            @JsonInclude(Include.NON_NULL) @Nullable ForkOrigin forkedFrom,
            @JsonInclude(Include.NON_NULL) @Nullable Map<String, ?> scenario) {}

    private record FileAnswer(
            String file,
            boolean watching,
            long revision,
            boolean replaying,
            @Nullable String world,
            @JsonInclude(Include.NON_NULL) Opening.@Nullable Moment moment,
            @JsonInclude(Include.NON_NULL) @Nullable ProblemDetail error,
            @JsonInclude(Include.NON_NULL) @Nullable String errorFile,
            @JsonInclude(Include.NON_NULL) @Nullable String errorSource) {}

    private final Worlds worlds;
    private final ScenarioFile file;

    ViewerRoutes(Worlds worlds, ScenarioFile file) {
        this.worlds = worlds;
        this.file = file;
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
    ResponseEntity<byte[]> examples() throws IOException {
        return Answers.ok(new Page<>(Examples.read(), null));
    }

    @GetMapping("/v1/worlds/{world}/source")
    ResponseEntity<byte[]> source(@PathVariable String world, ServerHttpRequest request) {
        boolean whole = new QueryString(request, "scenario").flag("scenario");
        WorldSource source = worlds.get(world).views().source();
        WorldSpec spec = source.scenario().world();
        Map<String, @Nullable Object> bounds = Json.data(spec.bounds());
        bounds.values().removeIf(Objects::isNull);
        return Answers.ok(new SourceAnswer(
                source.scenario().name(),
                spec.tickRate(),
                bounds,
                source.scripts(),
                worlds.get(world).forkedFrom(),
                whole ? source.scenario().bundle() : null));
    }

    @GetMapping("/v1/file")
    ResponseEntity<byte[]> fileState(ServerHttpRequest request) {
        ScenarioFile.State state = file.state();
        return state == null ? Answers.nothing() : answer(state, request);
    }

    @PostMapping("/v1/file/replay")
    ResponseEntity<byte[]> replay(Body body, ServerHttpRequest request) {
        Long tick = body.document().keys("tick").get("tick").orNull(number -> number.whole(0, Long.MAX_VALUE));
        return answer(file.replay(tick), request);
    }

    private static ResponseEntity<byte[]> answer(ScenarioFile.State state, ServerHttpRequest request) {
        var answer = new FileAnswer(
                state.opening().file().toString(),
                state.opening().watching(),
                state.revision(),
                state.replaying(),
                state.world(),
                state.opening().moment(),
                state.error() == null ? null : Problems.describe(state.error(), request),
                state.errorFile(),
                state.errorSource());
        return Answers.json(HttpStatus.OK).body(Problems.MAPPER.writeValueAsBytes(answer));
    }
}
