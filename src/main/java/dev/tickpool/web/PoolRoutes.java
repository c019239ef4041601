package dev.tickpool.web;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.runner.Query;
import dev.tickpool.server.LiveWorld;
import dev.tickpool.server.LiveWorld.Edited;
import dev.tickpool.server.Worlds;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import dev.tickpool.text.Text;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.journal.Edit;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Types, and the pools that hold their actors. */
@RestController
@RequestMapping("/v1/worlds/{world}")
final class PoolRoutes {
    private final Worlds worlds;

    PoolRoutes(Worlds worlds) {
        this.worlds = worlds;
    }

    @PutMapping("/types/{name}")
    ResponseEntity<byte[]> putType(@PathVariable String world, @PathVariable String name, Body body) {
        LiveWorld live = worlds.get(world);
        boolean script = body.isLabelled("javascript");
        Node type = script
                ? Node.of(Map.of("source", Text.decode(body.bytes(), null)))
                : body.document().required();
        Edited<Boolean> added = live.edit(new Edit.PutType(name, type, script, body.limits()));
        return Answers.summary(status(added), added.summary());
    }

    @PutMapping("/pools/{name}")
    ResponseEntity<byte[]> declare(@PathVariable String world, @PathVariable String name, Body body) {
        Edited<Boolean> added = worlds.get(world)
                .edit(new Edit.DeclarePool(name, body.document().required()));
        return Answers.json(status(added)).body(Json.bytes(counters(added.pools(), name)));
    }

    @GetMapping("/pools/{name}")
    ResponseEntity<byte[]> pool(@PathVariable String world, @PathVariable String name) {
        return Answers.ok(counters(worlds.get(world).read(new Query.Pools()), name));
    }

    @GetMapping("/pools/{name}/use")
    ResponseEntity<byte[]> use(@PathVariable String world, @PathVariable String name) {
        return Answers.ok(worlds.get(world).views().read(new Query.PoolUse(name)));
    }

    @GetMapping("/pools")
    ResponseEntity<byte[]> pools(@PathVariable String world) {
        return Answers.ok(PoolCounters.byName(worlds.get(world).read(new Query.Pools())));
    }

    private static HttpStatus status(Edited<Boolean> added) {
        return added.result() ? HttpStatus.CREATED : HttpStatus.OK;
    }

    private static PoolCounters counters(List<PoolReport> pools, String name) {
        Map<String, PoolCounters> byName = PoolCounters.byName(pools);
        PoolCounters counters = byName.get(name);
        if (counters == null) {
            throw Refusal.notFound(Suggestion.unknown("pool", name, byName.keySet()));
        }
        return counters;
    }
}
