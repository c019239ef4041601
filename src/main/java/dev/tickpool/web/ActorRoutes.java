package dev.tickpool.web;

import static dev.tickpool.web.Answers.await;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.scenario.document.Json;
import dev.tickpool.scenario.document.Node;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.live.LiveWorld;
import dev.tickpool.world.live.Worlds;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Actors and their prerequisites. */
@RestController
@RequestMapping("/v1/worlds/{world}/actors")
final class ActorRoutes {
    private final Worlds worlds;
    private final Requests requests;

    ActorRoutes(Worlds worlds, Requests requests) {
        this.worlds = worlds;
        this.requests = requests;
    }

    @PostMapping
    Mono<ResponseEntity<byte[]>> spawn(@PathVariable String world, ServerHttpRequest request) {
        LiveWorld live = worlds.get(world);
        return requests.body(request)
                .flatMap(body -> await(live.edit(new Edit.Spawn(body.required())))
                        .publishOn(body.isList() ? Schedulers.boundedElastic() : Schedulers.immediate())
                        .map(edited -> body.isList()
                                ? many(edited.result())
                                : one(live, body, edited.result().getFirst())));
    }

    private static ResponseEntity<byte[]> many(List<@Nullable ActorReport> actors) {
        return Answers.data(
                HttpStatus.CREATED,
                actors.stream()
                        .map(actor -> actor == null ? null : Views.actor(actor))
                        .toList());
    }

    private static ResponseEntity<byte[]> one(LiveWorld world, Node body, @Nullable ActorReport actor) {
        if (actor == null) {
            String pool = body.get("pool").present()
                    ? "the pool '" + body.get("pool").data() + "'"
                    : "the pool of '" + body.get("type").data() + "'";
            throw Refusal.conflict(pool + " refused the spawn: it has no idle actor, and may not grow or recycle");
        }
        return Answers.json(HttpStatus.CREATED)
                .location(URI.create("/v1/worlds/" + world.id() + "/actors/" + actor.id()))
                .body(Json.bytes(Views.actor(actor)));
    }

    @GetMapping
    Mono<ResponseEntity<byte[]>> list(@PathVariable String world, ServerHttpRequest request) {
        var paging = new Paging(request, "type", "pool");
        long after = paging.after();
        return await(worlds.get(world)
                        .read(simulation ->
                                simulation.actors(paging.text("type"), paging.text("pool"), after, paging.limit() + 1)))
                .map(actors -> Answers.ok(paging.page(actors, ActorReport::id, Views::actor)));
    }

    @GetMapping("/{actor}")
    Mono<ResponseEntity<byte[]>> actor(@PathVariable String world, @PathVariable String actor) {
        return await(worlds.get(world).read(simulation -> simulation.actor(actor)))
                .map(found -> Answers.ok(Views.actor(found)));
    }

    @PatchMapping("/{actor}")
    Mono<ResponseEntity<byte[]>> change(
            @PathVariable String world, @PathVariable String actor, ServerHttpRequest request) {
        LiveWorld live = worlds.get(world);
        return requests.body(request)
                .flatMap(body -> await(live.edit(new Edit.Change(actor, body.required()))))
                .map(edited -> Answers.ok(Views.actor(edited.result())));
    }

    @DeleteMapping("/{actor}")
    Mono<ResponseEntity<byte[]>> release(@PathVariable String world, @PathVariable String actor) {
        return edit(world, new Edit.Release(actor));
    }

    @PutMapping("/{actor}/prerequisites/{prerequisite}")
    Mono<ResponseEntity<byte[]>> addPrerequisite(
            @PathVariable String world, @PathVariable String actor, @PathVariable String prerequisite) {
        return edit(world, new Edit.Prerequisite(actor, prerequisite, true));
    }

    @DeleteMapping("/{actor}/prerequisites/{prerequisite}")
    Mono<ResponseEntity<byte[]>> removePrerequisite(
            @PathVariable String world, @PathVariable String actor, @PathVariable String prerequisite) {
        return edit(world, new Edit.Prerequisite(actor, prerequisite, false));
    }

    private Mono<ResponseEntity<byte[]>> edit(String world, Edit<?> edit) {
        return await(worlds.get(world).edit(edit)).map(_ -> Answers.nothing());
    }
}
