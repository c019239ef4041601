package dev.tickpool.web;

import static dev.tickpool.web.ProblemType.BUSY;
import static dev.tickpool.web.ProblemType.CONFLICT;
import static dev.tickpool.web.ProblemType.INVALID;
import static dev.tickpool.web.ProblemType.LIMIT;
import static dev.tickpool.web.ProblemType.NOT_FOUND;
import static dev.tickpool.web.ProblemType.SCRIPT_ERROR;
import static dev.tickpool.web.ProblemType.TOO_LARGE;
import static dev.tickpool.web.ProblemType.UNAVAILABLE;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.runner.NoRunner;
import dev.tickpool.runner.Runaway;
import dev.tickpool.server.Busy;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.world.journal.Unavailable;
import java.net.URI;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.transaction.TransactionException;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.DisconnectedClientHelper;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** The one place where a failure of any route gets its status and its words. */
@Order(-1)
final class Problems implements ErrorWebExceptionHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    /** The mapper, told how Spring lays out a problem's further members. */
    static final JsonMapper MAPPER = Json.MAPPER
            .rebuild()
            .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
            .build();

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        ServerHttpResponse response = exchange.getResponse();
        if (response.isCommitted()) {
            return Mono.error(failure);
        }
        ProblemDetail problem = describe(failure, exchange.getRequest());
        problem.setInstance(URI.create(exchange.getRequest().getPath().value()));
        response.setRawStatusCode(problem.getStatus());
        HttpHeaders headers = response.getHeaders();
        headers.setContentType(MediaType.APPLICATION_PROBLEM_JSON);
        if (failure instanceof ErrorResponseException known) {
            headers.addAll(known.getHeaders());
        }
        if (failure instanceof Busy || problem.getStatus() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            headers.set(HttpHeaders.RETRY_AFTER, "1");
        }
        return response.writeWith(Mono.just(response.bufferFactory().wrap(MAPPER.writeValueAsBytes(problem))));
    }

    static ProblemDetail describe(Throwable failure, ServerHttpRequest request) {
        String message = String.valueOf(failure.getMessage());
        return switch (failure) {
            case InputError input -> of(input);
            case Refusal refusal -> typeOf(refusal).problem(message);
            case ScriptError error -> of(error);
            case Runaway runaway -> of(runaway.error());
            case Busy _ -> BUSY.problem(message);
            case Unavailable _, NoRunner _ -> UNAVAILABLE.problem(message);
            case CancellationException _ -> UNAVAILABLE.problem("the server is shutting down");
            case DataAccessException _, TransactionException _ ->
                UNAVAILABLE.problem("the database failed: "
                        + NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
            case OutOfMemoryError _ -> UNAVAILABLE.problem("the server is short of memory");
            case ResponseStatusException known -> of(known, request);
            case ErrorResponseException described -> described.getBody();
            default -> unexpected(failure, request);
        };
    }

    private static ProblemDetail of(InputError error) {
        ProblemDetail problem = (error.pastLimit() ? TOO_LARGE : INVALID).problem(String.valueOf(error.getMessage()));
        if (!error.path().isEmpty()) {
            problem.setProperty("path", error.path());
        }
        if (error.line() > 0) {
            problem.setProperty("line", error.line());
            problem.setProperty("column", error.column());
        }
        return problem;
    }

    private static ProblemType typeOf(Refusal refusal) {
        return switch (refusal.kind()) {
            case INVALID -> INVALID;
            case NOT_FOUND -> NOT_FOUND;
            case CONFLICT -> CONFLICT;
            case LIMIT -> LIMIT;
        };
    }

    private static ProblemDetail of(ScriptError error) {
        ScriptError.Place place = error.place();
        ProblemDetail problem = SCRIPT_ERROR.problem(String.valueOf(error.getMessage()));
        problem.setProperty("script", place.script());
        problem.setProperty("line", place.line() == 0 ? null : place.line());
        problem.setProperty("column", place.column() == 0 ? null : place.column());
        problem.setProperty("tick", error.tick());
        problem.setProperty("actor", error.actor());
        problem.setProperty("stack", place.stack());
        problem.setProperty("log", error.log());
        return problem;
    }

    private static ProblemDetail of(ResponseStatusException known, ServerHttpRequest request) {
        String route = request.getMethod() + " " + request.getPath().value();
        String reason = String.valueOf(known.getReason());
        return switch (known.getStatusCode().value()) {
            case 400 -> INVALID.problem(reason);
            case 404 -> NOT_FOUND.problem("there is no route " + route + "; /docs lists them all");
            case 413 -> TOO_LARGE.problem(reason);
            default -> plain(known.getStatusCode(), reason);
        };
    }

    private static ProblemDetail unexpected(Throwable failure, ServerHttpRequest request) {
        if (!DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            LOG.error("{} {} failed", request.getMethod(), request.getPath(), failure);
        }
        return plain(HttpStatus.INTERNAL_SERVER_ERROR, "this is a bug in Tickpool; the server's log has more");
    }

    /** A problem that means no more than its status. */
    private static ProblemDetail plain(HttpStatusCode status, String detail) {
        var problem = ProblemDetail.forStatusAndDetail(status, detail);
        problem.setType(URI.create("about:blank"));
        return problem;
    }
}
