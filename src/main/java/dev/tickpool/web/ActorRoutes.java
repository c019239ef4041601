package dev.tickpool.web;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.runner.Query;
import dev.tickpool.server.LiveWorld;
import dev.tickpool.server.Worlds;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.world.ActorFields;
import dev.tickpool.world.journal.Edit;
import java.util.List;
import java.util.Objects;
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

/** Actors and their prerequisites. */
@RestController
@RequestMapping("/v1/worlds/{world}/actors")
final class ActorRoutes {
    private final Worlds worlds;

    ActorRoutes(Worlds worlds) {
        this.worlds = worlds;
    }

    @PostMapping
    ResponseEntity<byte[]> spawn(@PathVariable String world, Body body) {
        LiveWorld live = worlds.get(world);
        Node given = body.document().required();
        List<@Nullable ActorReport> actors = live.edit(new Edit.Spawn(given)).result();
        if (given.isList()) {
            return Answers.json(HttpStatus.CREATED).body(Json.bytes(actors));
        }
        ActorReport actor = actors.getFirst();
        if (actor == null) {
            String pool = given.get("pool").present()
                    ? "the pool '" + given.get("pool").data() + "'"
                    : "the pool of '" + given.get("type").data() + "'";
            throw Refusal.conflict(pool + " refused the spawn: it has no idle actor, and may not grow or recycle");
        }
        return Answers.at(HttpStatus.CREATED, "/v1/worlds/" + live.id() + "/actors/" + actor.id(), actor);
    }

    @GetMapping
    ResponseEntity<byte[]> list(@PathVariable String world, ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after", "type", "pool", "fields");
        var actors = new Query.Actors(query.text("type"), query.text("pool"), query.after(), query.limit() + 1);
        LiveWorld live = worlds.get(world);
        ActorFields fields = fieldsIn(query);
        return Answers.ok(
                fields == null
                        ? Page.of(live.read(actors), query.limit(), ActorReport::id)
                        : Page.of(
                                live.read(new Query.FieldsOfActors(actors, fields)),
                                query.limit(),
                                actor -> Objects.requireNonNull(actor.get("id"))));
    }

    @GetMapping("/{actor}")
    ResponseEntity<byte[]> actor(@PathVariable String world, @PathVariable String actor, ServerHttpRequest request) {
        LiveWorld live = worlds.get(world);
        ActorFields fields = fieldsIn(new QueryString(request, "fields"));
        return Answers.ok(
                fields == null ? live.read(new Query.Actor(actor)) : live.read(new Query.FieldsOfActor(actor, fields)));
    }

    @PostMapping("/{actor}/call")
    ResponseEntity<byte[]> call(@PathVariable String world, @PathVariable String actor, Body body) {
        return Answers.ok(worlds.get(world)
                .edit(new Edit.Call(actor, body.document().required()))
                .result());
    }

    @PatchMapping("/{actor}")
    ResponseEntity<byte[]> change(@PathVariable String world, @PathVariable String actor, Body body) {
        return Answers.ok(worlds.get(world)
                .edit(new Edit.Change(actor, body.document().required()))
                .result());
    }

    @DeleteMapping("/{actor}")
    ResponseEntity<byte[]> release(@PathVariable String world, @PathVariable String actor) {
        return edit(world, new Edit.Release(actor));
    }

    @PutMapping("/{actor}/prerequisites/{prerequisite}")
    ResponseEntity<byte[]> addPrerequisite(
            @PathVariable String world, @PathVariable String actor, @PathVariable String prerequisite) {
        return edit(world, new Edit.Prerequisite(actor, prerequisite, true));
    }

    @DeleteMapping("/{actor}/prerequisites/{prerequisite}")
    ResponseEntity<byte[]> removePrerequisite(
            @PathVariable String world, @PathVariable String actor, @PathVariable String prerequisite) {
        return edit(world, new Edit.Prerequisite(actor, prerequisite, false));
    }

    private static @Nullable ActorFields fieldsIn(QueryString query) {
        List<String> names = query.words("fields");
        return names.isEmpty() ? null : new ActorFields(names);
    }

    private ResponseEntity<byte[]> edit(String world, Edit<?> edit) {
        worlds.get(world).edit(edit);
        return Answers.nothing();
    }
}
