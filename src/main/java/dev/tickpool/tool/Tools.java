package dev.tickpool.tool;

import dev.tickpool.tool.audit.AuditTool;
import dev.tickpool.tool.diff.DiffTool;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.size.SizeTool;
import dev.tickpool.tool.sweep.SweepTool;
import dev.tickpool.tool.test.TestTool;
import dev.tickpool.tool.tune.TuneTool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The list of tools, from which the command line and the service both take theirs. */
public final class Tools {
    /** In the order of the help. */
    public static final List<Tool<?>> ALL =
            List.of(new TestTool(), new SizeTool(), new AuditTool(), new SweepTool(), new DiffTool(), new TuneTool());

    private Tools() {}

    public static @Nullable Tool<?> named(String name) {
        return ALL.stream().filter(tool -> tool.name().equals(name)).findFirst().orElse(null);
    }
}
