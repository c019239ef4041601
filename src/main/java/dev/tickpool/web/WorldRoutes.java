package dev.tickpool.web;

import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.RequestParts;
import dev.tickpool.server.LiveWorld;
import dev.tickpool.server.ServerLimits;
import dev.tickpool.server.StepRequest;
import dev.tickpool.server.Worlds;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import dev.tickpool.text.Text;
import dev.tickpool.world.journal.ExportFile;
import dev.tickpool.world.journal.Fork;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.util.RawValue;

/** A world's life: created, stepped, reset, forked, exported and removed. */
@RestController
@RequestMapping("/v1/worlds")
final class WorldRoutes {
    private final Worlds worlds;
    private final DocumentLimits documents;
    private final int importBytes;

    WorldRoutes(Worlds worlds, DocumentLimits documents, ServerLimits limits) {
        this.worlds = worlds;
        this.documents = documents;
        importBytes = limits.importBytes();
    }

    @PostMapping
    ResponseEntity<byte[]> create(Body body, ServerHttpRequest request) {
        String name = Objects.requireNonNullElse(request.getQueryParams().getFirst("name"), "pattern.xml");
        Draft draft = body.isLabelled("xml")
                ? Draft.ofPattern(name, Text.decodeXml(body.bytes(), name), documents)
                : Draft.of(body.document().required(), documents);
        return created(worlds.create(draft.check()));
    }

    @GetMapping
    ResponseEntity<byte[]> list(ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after");
        return Answers.ok(Page.of(
                worlds.list(query.text("after", ""), query.limit() + 1), query.limit(), world -> world.path("id")));
    }

    @GetMapping("/{world}")
    ResponseEntity<byte[]> summary(@PathVariable String world) {
        return Answers.summary(HttpStatus.OK, worlds.get(world).summary());
    }

    @DeleteMapping("/{world}")
    ResponseEntity<byte[]> delete(@PathVariable String world) {
        worlds.delete(world);
        return Answers.nothing();
    }

    @PostMapping("/{world}/step")
    ResponseEntity<byte[]> step(@PathVariable String world, Body body, @RequestAttribute BooleanSupplier wanted) {
        return Answers.summary(HttpStatus.OK, worlds.get(world).step(StepRequest.read(body.document()), wanted));
    }

    @PostMapping("/{world}/reset")
    ResponseEntity<byte[]> reset(@PathVariable String world, Body body) {
        LiveWorld live = worlds.get(world);
        Node given = body.document().keys("seed", "params", "keep");
        if (Objects.equals(given.get("keep").orNull(Node::flag), true)) {
            if (given.has("seed") || given.has("params")) {
                throw given.get("keep").error("this keeps the last reset's seed and params, so give neither with it");
            }
            return Answers.summary(HttpStatus.OK, live.restart());
        }
        Long seed = given.get("seed").orNull(number -> number.whole(Long.MIN_VALUE, Long.MAX_VALUE));
        return Answers.summary(HttpStatus.OK, live.reset(seed, given.get("params")));
    }

    @PostMapping("/{world}/fork")
    ResponseEntity<byte[]> fork(@PathVariable String world, Body body, @RequestAttribute BooleanSupplier wanted) {
        Node given = body.document().keys("tick", "files");
        var fork = new Fork(
                given.get("tick").orNull(tick -> tick.whole(0, Long.MAX_VALUE)),
                RequestParts.files(given.get("files"), documents));
        return created(worlds.fork(world, fork, wanted));
    }

    @GetMapping("/{world}/export")
    ResponseEntity<byte[]> export(@PathVariable String world) {
        LiveWorld live = worlds.get(world);
        return Answers.json(HttpStatus.OK)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + live.id() + ".world.json")
                .body(ExportFile.write(live.journal()));
    }

    @PostMapping("/import")
    ResponseEntity<byte[]> adopt(ServerHttpRequest request, @RequestAttribute BooleanSupplier wanted) {
        byte[] file =
                Body.read(request, "importBytes", importBytes).blockOptional().orElseThrow();
        return created(worlds.adopt(ExportFile.read(file, documents), wanted));
    }

    private static ResponseEntity<byte[]> created(Worlds.Created world) {
        return Answers.at(HttpStatus.CREATED, "/v1/worlds/" + world.id(), new RawValue(world.summary()));
    }
}
