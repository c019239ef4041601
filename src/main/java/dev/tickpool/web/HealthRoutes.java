package dev.tickpool.web;

import dev.tickpool.world.Assembler;
import dev.tickpool.world.journal.Journals;
import java.util.LinkedHashMap;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * Health, at Actuator's addresses. Actuator's own answer has no place for {@code jit}, and would wait on a database
 * that is gone; this one only reads flags.
 */
@RestController
final class HealthRoutes {
    private final ApplicationAvailability availability;
    private final Journals journals;
    private final Assembler assembler;

    HealthRoutes(ApplicationAvailability availability, Journals journals, Assembler assembler) {
        this.availability = availability;
        this.journals = journals;
        this.assembler = assembler;
    }

    @GetMapping({"/actuator/health", "/actuator/health/readiness"})
    ResponseEntity<byte[]> ready() {
        return health(availability.getReadinessState() == ReadinessState.ACCEPTING_TRAFFIC && journals.reachable());
    }

    /** A lost database is no reason to restart the process. */
    @GetMapping("/actuator/health/liveness")
    ResponseEntity<byte[]> live() {
        return health(availability.getLivenessState() == LivenessState.CORRECT);
    }

    private ResponseEntity<byte[]> health(boolean up) {
        var data = new LinkedHashMap<String, Object>();
        data.put("status", up ? "UP" : "DOWN");
        data.put("jit", assembler.jit());
        return Answers.data(up ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE, data);
    }
}
