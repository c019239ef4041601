package dev.tickpool.tool.audit;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.SeedError;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds what scripts forget to reset. A unit is a seed. */
public record Audit(Run run, Seeds seeds) implements Job<AuditReport, AuditReport> {
    @Override
    public int units() {
        return seeds.count();
    }

    @Override
    public AuditReport run(int unit, WorldOpener opener) {
        return new SeedAudit(run.withSeed(seeds.get(unit)), opener).report();
    }

    @Override
    public AuditReport failed(int unit, RuntimeException failure, ParallelRuns runs) {
        var error = new SeedError(seeds.get(unit), String.valueOf(failure.getMessage()));
        return new AuditReport(List.of(), List.of(), SeedAudit.neverReused(run.spec(), Set.of()), List.of(error));
    }

    @Override
    public Class<AuditReport> resultType() {
        return AuditReport.class;
    }

    @Override
    public AuditReport conclude(Stream<AuditReport> results, ParallelRuns runs) {
        var findings = new Findings();
        var neverReused = new TreeSet<>(SeedAudit.neverReused(run.spec(), Set.of()));
        var errors = new ArrayList<SeedError>();
        results.forEachOrdered(result -> {
            result.findings().forEach(findings::add);
            result.notes().forEach(findings::note);
            neverReused.retainAll(result.neverReused());
            errors.addAll(result.errors());
        });
        return new AuditReport(findings.findings(), findings.notes(), List.copyOf(neverReused), errors);
    }
}
