package dev.tickpool.cli;

import dev.tickpool.job.Job;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolRequest;
import java.io.IOException;
import picocli.CommandLine.Mixin;

/** The command of a tool that plays one scenario file. */
class ScenarioCommand<A> extends ToolCommand<A> {
    @Mixin
    ScenarioOptions scenario;

    ScenarioCommand(Tool<A> tool) {
        super(tool);
    }

    @Override
    public Integer call() throws IOException {
        ToolRequest request = request(scenario.input(), null);
        Job<?, A> job = tool.job(request);
        page.check(scenario::files);
        return conclude(answer(job, request), request);
    }
}
