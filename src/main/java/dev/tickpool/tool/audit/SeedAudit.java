package dev.tickpool.tool.audit;

import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.SeedError;
import dev.tickpool.play.Outcome;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import java.util.List;
import java.util.Set;

/**
 * The audit of one seed.
 *
 * <p>Reuse can change a fight in two ways, and a <i>clean</i> variant tells them apart. Its objects are reused, but put
 * back as they were made before each life. What differs between it and fresh objects comes from references that follow a
 * slot, and what differs between it and the real run comes from leftovers.
 */
final class SeedAudit {
    private final Run run;
    private final WorldOpener opener;
    private final Findings findings = new Findings();
    private Set<String> reusedTypes = Set.of();

    SeedAudit(Run run, WorldOpener opener) {
        this.run = run;
        this.opener = opener;
    }

    /** If a run fails, it has what was found up to then. */
    AuditReport report() {
        List<SeedError> errors = Outcome.of(this::search) instanceof Outcome.Failed<?> failed
                ? List.of(new SeedError(run.seed(), failed.error()))
                : List.of();
        return new AuditReport(findings.findings(), findings.notes(), neverReused(run.spec(), reusedTypes), errors);
    }

    static List<String> neverReused(WorldSpec spec, Set<String> reused) {
        return spec.types().stream()
                .filter(type -> type.poolable()
                        && (type.code() != null || !type.components().isEmpty()))
                .map(TypeSpec::name)
                .filter(type -> !reused.contains(type))
                .sorted()
                .toList();
    }

    private Findings search() {
        StaleSearch.Survey clean = new StaleSearch(run, opener, findings).run();
        reusedTypes = clean.reusedTypes();
        if (clean.hasLeftovers() || !clean.slotLookups().isEmpty()) {
            new LeftoverSearch(run, opener, findings, clean.slotLookups()).run();
        }
        if (clean.failed()) {
            // The error to report is the one that a user's own run gives, if it gives any.
            try (Play play = opener.open(run)) {
                play.toEnd().requireNoFailure();
            }
        }
        return findings;
    }
}
