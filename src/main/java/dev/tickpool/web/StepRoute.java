package dev.tickpool.web;

import static dev.tickpool.web.Answers.whileWanted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Function.identity;

import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.live.LiveWorld;
import dev.tickpool.world.live.StepRequest;
import dev.tickpool.world.live.Worlds;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.springframework.core.io.buffer.NettyDataBufferFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.reactive.HandlerMapping;
import org.springframework.web.server.MethodNotAllowedException;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebHandler;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;

/**
 * Steps a world. A bot calls this for every tick, so it is a plain handler: finding a controller's method and converting
 * its arguments and result take about as long as a tick does.
 */
final class StepRoute implements WebHandler {
    private final Worlds worlds;
    private final Requests requests;

    StepRoute(Worlds worlds, Requests requests) {
        this.worlds = worlds;
        this.requests = requests;
    }

    @Override
    public Mono<Void> handle(ServerWebExchange exchange) {
        HttpMethod method = exchange.getRequest().getMethod();
        if (method.equals(HttpMethod.OPTIONS)) {
            exchange.getResponse().getHeaders().set(HttpHeaders.ALLOW, "POST,OPTIONS");
            return Mono.empty();
        }
        if (!method.equals(HttpMethod.POST)) {
            throw new MethodNotAllowedException(method, List.of(HttpMethod.POST));
        }
        Map<String, String> path = exchange.getRequiredAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
        LiveWorld world = worlds.get(Objects.requireNonNull(path.get("world")));
        Executor sender = sender(exchange);
        return requests.body(exchange.getRequest())
                .flatMap(body -> whileWanted(
                        wanted -> world.step(StepRequest.read(body), wanted).thenApplyAsync(identity(), sender)))
                .flatMap(summary -> send(summary, exchange.getResponse()));
    }

    /**
     * Whoever ends a step goes on to send it, unless that is a simulation thread and those cannot keep up. Then the event
     * loop does, which is more work in all but lets the next step start sooner.
     */
    private static Executor sender(ServerWebExchange exchange) {
        if (exchange.getResponse().bufferFactory() instanceof NettyDataBufferFactory
                && ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest()) instanceof Connection client) {
            Executor eventLoop = client.channel().eventLoop();
            return sending -> {
                if (SimulationThreads.swamped()) {
                    eventLoop.execute(sending);
                } else {
                    sending.run();
                }
            };
        }
        return Runnable::run;
    }

    private static Mono<Void> send(String json, ServerHttpResponse response) {
        byte[] body = json.getBytes(UTF_8);
        response.getHeaders().setContentType(MediaType.APPLICATION_JSON);
        response.getHeaders().setContentLength(body.length);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
    }
}
