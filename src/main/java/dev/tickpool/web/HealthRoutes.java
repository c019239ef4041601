package dev.tickpool.web;

import dev.tickpool.runner.Runners;
import dev.tickpool.text.Json;
import dev.tickpool.world.journal.Journals;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/**
 * Health, at Actuator's addresses. Actuator's own answer has no place for {@code jit}, and would wait on a database
 * that is gone; this one only reads flags, on the event loop.
 */
@RestController
final class HealthRoutes {
    private record Health(String status, boolean jit) {}

    private final ApplicationAvailability availability;
    private final Journals journals;
    private final Runners runners;

    HealthRoutes(ApplicationAvailability availability, Journals journals, Runners runners) {
        this.availability = availability;
        this.journals = journals;
        this.runners = runners;
    }

    @GetMapping({"/actuator/health", "/actuator/health/readiness"})
    Mono<ResponseEntity<byte[]>> ready() {
        return health(availability.getReadinessState() == ReadinessState.ACCEPTING_TRAFFIC && journals.reachable());
    }

    /** A lost database is no reason to restart the process. */
    @GetMapping("/actuator/health/liveness")
    Mono<ResponseEntity<byte[]>> live() {
        return health(availability.getLivenessState() == LivenessState.CORRECT);
    }

    private Mono<ResponseEntity<byte[]>> health(boolean up) {
        return Mono.just(Answers.json(up ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .body(Json.bytes(new Health(up ? "UP" : "DOWN", runners.compiles()))));
    }
}
