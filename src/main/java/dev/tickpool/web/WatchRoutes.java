package dev.tickpool.web;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.engine.report.StateDetail;
import dev.tickpool.runner.Query;
import dev.tickpool.server.FrameAnswer;
import dev.tickpool.server.WorldViews;
import dev.tickpool.server.Worlds;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.world.view.Frame;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** What a world is about to do, and what it has done. */
@RestController
@RequestMapping("/v1/worlds/{world}")
final class WatchRoutes {
    private final Worlds worlds;

    WatchRoutes(Worlds worlds) {
        this.worlds = worlds;
    }

    /** Its cursor is a place in the order, counted from 1. */
    @GetMapping("/schedule")
    ResponseEntity<byte[]> schedule(@PathVariable String world, ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after");
        List<ScheduleEntry> order = worlds.get(world).read(new Query.Schedule(query.after(), query.limit() + 1));
        return Answers.ok(Page.of(order, query.limit(), _ -> query.after() + query.limit()));
    }

    @GetMapping("/events")
    ResponseEntity<byte[]> events(@PathVariable String world, ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after");
        List<Event> events = worlds.get(world).read(new Query.Events(query.after(), query.limit() + 1));
        return Answers.ok(Page.of(events, query.limit(), Event::sequence).map(EventAnswer::of));
    }

    @GetMapping("/log")
    ResponseEntity<byte[]> log(@PathVariable String world, ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after");
        List<Query.Log.Line> lines = worlds.get(world).views().read(new Query.Log(query.after(), query.limit() + 1));
        return Answers.ok(Page.of(lines, query.limit(), Query.Log.Line::sequence));
    }

    @GetMapping("/actors/{id}/timeline")
    ResponseEntity<byte[]> timeline(
            @PathVariable String world,
            @PathVariable String id,
            ServerHttpRequest request,
            @RequestAttribute BooleanSupplier wanted) {
        var _ = new QueryString(request);
        return Answers.ok(
                worlds.get(world).views().timeline(QueryString.whole("an actor's id", id, 1, Long.MAX_VALUE), wanted));
    }

    @GetMapping("/frames/{tick}")
    ResponseEntity<byte[]> frame(
            @PathVariable String world,
            @PathVariable String tick,
            ServerHttpRequest request,
            @RequestAttribute BooleanSupplier wanted) {
        var query = new QueryString(request, "parts", "actor", "limit", "timing", "packed", "depth", "private");
        var parts = new Frame.Parts(parts(query.text("parts")), query.text("actor"), query.limit(), detail(query));
        boolean timing = query.flag("timing");
        boolean packed = query.flag("packed");
        if (packed && !parts.wanted().contains(Frame.Part.ACTORS)) {
            throw new InputError("packed: only actors are packed, and parts leaves them out");
        }
        WorldViews views = worlds.get(world).views();
        if (!tick.equals("latest")) {
            FrameAnswer past = views.at(QueryString.whole("tick", tick, 0, Long.MAX_VALUE), parts, wanted);
            return answer(ResponseEntity.ok(), past, packed);
        }
        // Taken first, so that a frame is never older than its tag.
        String tag = '"' + views.version() + '"';
        if (request.getHeaders().getIfNoneMatch().contains(tag)) {
            return ResponseEntity.status(HttpStatus.NOT_MODIFIED).eTag(tag).build();
        }
        return answer(
                ResponseEntity.ok().eTag(tag).cacheControl(CacheControl.noCache()),
                views.latest(parts, timing),
                packed);
    }

    /** Writing and reading a crowd's numbers as text takes longer than moving and drawing it. */
    private static ResponseEntity<byte[]> answer(
            ResponseEntity.BodyBuilder answer, FrameAnswer served, boolean packed) {
        if (!packed) {
            return answer.contentType(MediaType.APPLICATION_JSON).body(Json.bytes(served));
        }
        byte[] columns =
                Objects.requireNonNull(served.frame().picture()).actors().packed();
        byte[] rest = Json.bytes(new FrameAnswer(served.frame().withoutActors(), served.revision(), served.timing()));
        return answer.contentType(MediaType.APPLICATION_OCTET_STREAM)
                .body(ByteBuffer.allocate(columns.length + rest.length)
                        .put(columns)
                        .put(rest)
                        .array());
    }

    private static StateDetail detail(QueryString query) {
        String depth = query.text("depth", String.valueOf(StateDetail.USUAL.depth()));
        return new StateDetail((int) QueryString.whole("depth", depth, 1, StateDetail.DEEPEST), query.flag("private"));
    }

    private static List<Frame.Part> parts(@Nullable String names) {
        return names == null
                ? List.of(Frame.Part.values())
                : Arrays.stream(names.split(","))
                        .filter(name -> !name.isBlank())
                        .map(name -> Refusal.unlessOneOf(Frame.Part.class, name.strip(), "a part"))
                        .toList();
    }

    @GetMapping("/stream")
    Mono<Void> stream(@PathVariable String world, ServerHttpRequest request, ServerHttpResponse response) {
        var query = new QueryString(request, "after", "timing");
        String resumed = request.getHeaders().getFirst("Last-Event-ID");
        String after = resumed == null ? query.text("after") : resumed;
        Long afterEvent = after == null ? null : QueryString.whole("after", after, 0, Long.MAX_VALUE);
        return Mono.using(
                () -> worlds.get(world).views().subscribe(afterEvent, query.flag("timing")),
                subscription -> new EventStream(subscription, response).send());
    }
}
