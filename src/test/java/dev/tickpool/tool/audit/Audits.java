package dev.tickpool.tool.audit;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Run;
import dev.tickpool.runner.Runners;
import java.util.List;

/** Audits in this process, on the engine that the other tests have warmed. */
final class Audits {
    static final ParallelRuns RUNS =
            new ParallelRuns(Runners.inProcess(WorldBuilder.ASSEMBLER), 1, WorldLimits.DEFAULT);

    private Audits() {}

    static AuditReport of(WorldSpec spec, long ticks) {
        return RUNS.run(new Audit(new Run(spec, ticks, List.of()), Seeds.of(spec.seed())), 0);
    }
}
