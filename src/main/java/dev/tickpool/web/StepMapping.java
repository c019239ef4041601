package dev.tickpool.web;

import org.springframework.http.server.reactive.observation.ServerRequestObservationContext;
import org.springframework.web.reactive.handler.AbstractHandlerMapping;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import reactor.core.publisher.Mono;

/** Finds the step's handler, ahead of the controllers' mappings. Spring's own mapping walks the path three times. */
final class StepMapping extends AbstractHandlerMapping {
    static final PathPattern PATH = PathPatternParser.defaultInstance.parse("/v1/worlds/{world}/step");

    private final Mono<StepRoute> route;

    StepMapping(StepRoute route) {
        this.route = Mono.just(route);
        setOrder(HIGHEST_PRECEDENCE);
    }

    @Override
    protected Mono<?> getHandlerInternal(ServerWebExchange exchange) {
        var match = PATH.matchAndExtract(exchange.getRequest().getPath().pathWithinApplication());
        if (match == null) {
            return Mono.empty();
        }
        exchange.getAttributes().put(URI_TEMPLATE_VARIABLES_ATTRIBUTE, match.getUriVariables());
        // The label of the request's metrics.
        ServerRequestObservationContext.findCurrent(exchange.getAttributes())
                .ifPresent(context -> context.setPathPattern(PATH.getPatternString()));
        return route;
    }
}
