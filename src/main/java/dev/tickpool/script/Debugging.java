package dev.tickpool.script;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.script.graal.stepper.Stepper;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/** Halts one world's scripts at lines of the user's own files, and holds its limits off while they stand still. */
public final class Debugging implements AutoCloseable {
    private static final Duration FOR_EVER = Duration.ofDays(365);

    private final Modules modules;
    private final Stepper stepper;

    Debugging(
            Engine engine,
            World world,
            Modules modules,
            Budget budget,
            Function<Stepper.Halt, Stepper.Resume> listener) {
        this.modules = modules;
        stepper = new Stepper(engine, path -> !Modules.inLibrary(path), halt -> {
            budget.set(FOR_EVER, Long.MAX_VALUE);
            try {
                return listener.apply(halt);
            } finally {
                world.fuse().renew();
                budget.set(world.limits().tickCpu(), world.limits().tickAllocationBytes());
            }
        });
    }

    /**
     * Halts at a line, or at the next that has a statement. None if no code comes from there.
     *
     * @param script a file, or the label of a script that is written in the scenario
     * @param resolved is told the line of that statement, once the script is loaded
     */
    public List<Stepper.Trap> trap(String script, int line, @Nullable String condition, IntConsumer resolved) {
        return modules.generated(script, line).stream()
                .map(site -> stepper.trap(
                        Modules.parse(site.path()).toUri(), site.line(), site.column(), condition, statement -> {
                            ScriptError.Place place =
                                    modules.origin(statement.path(), statement.line(), statement.column());
                            resolved.accept(place.line());
                        }))
                .toList();
    }

    public Stepper.Trap trapErrors() {
        return stepper.trapErrors();
    }

    public void pause() {
        stepper.pause();
    }

    @Override
    public void close() {
        stepper.close();
    }
}
