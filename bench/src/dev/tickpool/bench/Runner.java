package dev.tickpool.bench;

import com.sun.management.ThreadMXBean;
import dev.tickpool.scenario.Draft;
import dev.tickpool.script.SimulationThreads;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs contestants for the driver: a JSON request a line on standard input, and a JSON answer a line out. */
final class Runner {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final List<Contestant> contestants = new ArrayList<>();

    void main() {
        try (var thread = new SimulationThreads()) {
            for (String line = IO.readln(); line != null; line = IO.readln()) {
                Node request = Node.of(Json.parse(line));
                IO.println(Json.text(thread.call(() -> answer(request))));
            }
        } catch (RuntimeException | Error failure) {
            failure.printStackTrace();
            System.exit(1);
        }
        System.exit(0);
    }

    private Map<String, ?> answer(Node request) {
        String op = request.get("op").text();
        if (op.equals("open")) {
            contestants.add(open(request.get("kind").text(), draft(request)));
            return Map.of("id", contestants.size() - 1L);
        }
        Contestant contestant = contestants.get((int) request.get("id").number());
        return switch (op) {
            case "count" -> count(contestant, (long) request.get("ticks").number());
            case "time" -> time(contestant, (long) request.get("millis").number());
            case "heap" -> heap();
            default -> throw new IllegalArgumentException(op);
        };
    }

    private static Draft draft(Node request) {
        Draft draft = Draft.load(Path.of(request.get("scenario").text()), DocumentLimits.DEFAULT);
        for (var setting : request.get("set").object().entrySet()) {
            draft = draft.set(setting.getKey(), setting.getValue());
        }
        return draft;
    }

    private static Contestant open(String kind, Draft draft) {
        return switch (kind) {
            case "world" -> new OneWorld(draft);
            case "new-worlds" -> new NewWorlds(draft);
            case "bare-loop" -> new BareLoop(new Rings(draft));
            case "artemis" -> new Artemis(new Rings(draft));
            default -> throw new IllegalArgumentException(kind);
        };
    }

    private static Map<String, ?> count(Contestant contestant, long ticks) {
        long[] left = {ticks};
        contestant.run(() -> left[0]-- > 0);
        return contestant.counts();
    }

    private static Map<String, Double> time(Contestant contestant, long millis) {
        contestant.prepare();
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        double units = contestant.run(() -> System.nanoTime() - start < millis * 1_000_000);
        long nanos = System.nanoTime() - start;
        long bytes = THREADS.getCurrentThreadAllocatedBytes() - allocated;
        return Map.of("nanos", nanos / units, "bytes", bytes / units);
    }

    private static Map<String, Long> heap() {
        System.gc();
        return Map.of(
                "bytes",
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
}
