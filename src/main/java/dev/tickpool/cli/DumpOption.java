package dev.tickpool.cli;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.job.Crew;
import dev.tickpool.job.Errand;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Words;
import dev.tickpool.world.Simulation;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code run --dump-at}. */
final class DumpOption {
    /** Every active actor at the end of a tick. */
    record Dump(long tick, List<ActorReport> actors) {}

    /** It takes the ticks in order, and ends early if the world stops or fails: the run itself then says why. */
    private record Dumping(WorldSpec spec, List<Long> ticks) implements Errand<List<Dump>> {
        @Override
        public List<Dump> run(Bench bench) {
            var dumps = new ArrayList<Dump>();
            var _ = bench.attempt(() -> {
                try (Simulation world = bench.open(spec)) {
                    for (int next = 0; next < ticks.size() && (next == 0 || world.stopped() == null); next++) {
                        bench.step(world, ticks.get(next) - world.tick());
                        dumps.add(new Dump(world.tick(), world.actors(null, null, 0, Integer.MAX_VALUE)));
                    }
                }
                return dumps;
            });
            return dumps;
        }
    }

    @Option(
            names = "--dump-at",
            paramLabel = "TICK",
            split = ",",
            description = "Prints every actor's state at the end of this tick. May be repeated.")
    private List<Long> ticks = new ArrayList<>();

    static void requireTick(String option, long tick, Scenario scenario) {
        if (tick < 0 || tick > scenario.ticks()) {
            throw new InputError(
                    option + " must be from 0 to the run's last tick, " + scenario.ticks() + ", but is " + tick);
        }
    }

    boolean wanted() {
        return !ticks.isEmpty();
    }

    /** From a run of its own, so that they can be shown even if a later tick fails. */
    List<Dump> take(Scenario scenario, Crew crew, Terminal terminal) {
        ticks.forEach(tick -> requireTick("--dump-at", tick, scenario));
        List<Long> wanted = ticks.stream().distinct().sorted().toList();
        List<Dump> dumps = wanted.isEmpty() ? List.of() : crew.run(new Dumping(scenario.world(), wanted));
        if (!dumps.isEmpty() && dumps.getLast().tick() < wanted.getLast()) {
            terminal.warn("the run ends before tick " + wanted.getLast() + ", so the last dump is of tick "
                    + dumps.getLast().tick());
        }
        return dumps;
    }

    static void print(Dump dump, PrintWriter out) {
        out.println("Actors at the end of tick " + dump.tick() + ": "
                + dump.actors().size());
        for (ActorReport actor : dump.actors()) {
            out.println(Terminal.plain(
                    "  " + actor.type() + " #" + actor.id() + (actor.name() == null ? "" : " '" + actor.name() + "'")
                            + " at " + vector(actor.x(), actor.y(), actor.z())
                            + ", velocity " + vector(actor.vx(), actor.vy(), actor.vz())
                            + ", angle " + Words.number(actor.angle())));
            print("", actor.state(), out);
            actor.components().forEach(component -> print(component.name() + ".", component.state(), out));
        }
        out.println();
    }

    private static void print(String prefix, Map<String, ? extends @Nullable Object> state, PrintWriter out) {
        state.forEach((field, value) -> out.println(Terminal.plain("    " + prefix + field + ": " + Json.text(value))));
    }

    private static String vector(double x, double y, double z) {
        return "(" + Words.number(x) + ", " + Words.number(y) + (z == 0 ? "" : ", " + Words.number(z)) + ")";
    }
}
