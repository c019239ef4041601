package dev.tickpool.web;

import static dev.tickpool.web.Answers.await;

import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.scenario.document.InputError;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.live.Watch;
import dev.tickpool.world.live.Worlds;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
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
    Mono<ResponseEntity<byte[]>> schedule(@PathVariable String world, ServerHttpRequest request) {
        var paging = new Paging(request);
        long after = paging.after();
        return await(worlds.get(world).read(Simulation::schedule)).map((List<ScheduleEntry> order) -> {
            List<Long> places = LongStream.range(after, order.size())
                    .limit(paging.limit() + 1L)
                    .boxed()
                    .toList();
            return Answers.ok(paging.page(places, at -> at + 1, at -> Views.scheduled(order.get(at.intValue()))));
        });
    }

    @GetMapping("/events")
    Mono<ResponseEntity<byte[]>> events(@PathVariable String world, ServerHttpRequest request) {
        var paging = new Paging(request);
        long after = paging.after();
        return await(worlds.get(world).read(simulation -> simulation.events(after, paging.limit() + 1)))
                .map(events -> Answers.ok(paging.page(events, Event::sequence, Views::event)));
    }

    @GetMapping("/stream")
    Mono<Void> stream(@PathVariable String world, ServerHttpRequest request, ServerHttpResponse response) {
        var query = request.getQueryParams();
        Paging.allowOnly(List.of("after", "timing"), query);
        String resumed = request.getHeaders().getFirst("Last-Event-ID");
        String after = resumed == null ? query.getFirst("after") : resumed;
        String timing = Objects.requireNonNullElse(query.getFirst("timing"), "false");
        if (!timing.equals("true") && !timing.equals("false")) {
            throw new InputError("timing: expected true or false, but found '" + timing + "'");
        }
        CompletableFuture<Watch> watch = worlds.get(world)
                .watch(after == null ? null : Paging.whole("after", after, 0, Long.MAX_VALUE), timing.equals("true"));
        // Also if the client leaves before the world has had the turn in which it joins.
        return await(watch)
                .flatMap(joined -> new EventStream(joined, response).send())
                .doFinally(_ -> await(watch).onErrorComplete().subscribe(Watch::close));
    }
}
