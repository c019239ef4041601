import dev.tickpool.script.graal.boundary.SharedMemory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/** Times one scripted actor's tick under each way of keeping its position, with one type and with ten. */
public final class Boundary {
    private enum Design {
        /** The limit: Java sees nothing of these. */
        PLAIN_FIELDS,
        /** Tickpool's: accessors, a set for each type, over arrays that Java shares. */
        SHARED_ARRAYS,
        HOST_ARRAYS,
        BYTE_BUFFERS,
        ONE_SET_OF_ACCESSORS,
        /** Plain fields, with a call from Java for each actor. */
        CALL_EACH
    }

    private static final int ACTORS = 10_000;
    private static final int TICKS = 1500;
    private static final double DT = 1 / 60.0;

    private Boundary() {}

    public static void main(String[] args) throws IOException {
        String text = Files.readString(Path.of("bench/boundary/designs.js"));
        System.out.println("| design | ns, one type | ns, ten types |\n|---|---|---|");
        for (Design design : Design.values()) {
            System.out.printf("| %s | %.0f | %.0f |%n", design, measure(text, design, 1), measure(text, design, 10));
        }
    }

    private static double measure(String text, Design design, int types) {
        try (Engine engine = Engine.newBuilder("js")
                        .allowExperimentalOptions(true)
                        .option("engine.BackgroundCompilation", "false")
                        .option("js.esm-eval-returns-exports", "true")
                        .build();
                Context context = Context.newBuilder("js")
                        .engine(engine)
                        .allowHostAccess(HostAccess.ALL)
                        .build()) {
            context.enter();
            Value first = copy(context, text, 0).getMember("Accessors");
            var ticks = new ArrayList<Runnable>();
            for (int type = 1; type <= types; type++) {
                ticks.add(tickOf(copy(context, text, type), design, type, ACTORS / types, first));
            }
            double best = fastest(ticks);
            context.leave();
            return best;
        }
    }

    private static Value copy(Context context, String text, int type) {
        return context.eval(Source.newBuilder("js", text, "type" + type + ".mjs").buildLiteral());
    }

    private static Runnable tickOf(Value module, Design design, int type, int count, Value firstAccessors) {
        var arguments = new ArrayList<Object>(List.of(design.name(), type, count, firstAccessors));
        for (int column = 0; column < 4; column++) {
            arguments.add(
                    switch (design) {
                        case HOST_ARRAYS -> new double[count];
                        case BYTE_BUFFERS -> ByteBuffer.allocate(count * Double.BYTES);
                        default -> SharedMemory.of(new double[count]);
                    });
        }
        Value actors = module.getMember("actorsOf").execute(arguments.toArray());
        Value tick = actors.getMember("tick");
        Value tickOne = actors.getMember("tickOne");
        if (design != Design.CALL_EACH) {
            return () -> tick.executeVoid(DT);
        }
        return () -> {
            for (int index = 0; index < count; index++) {
                tickOne.executeVoid(index, DT);
            }
        };
    }

    private static double fastest(List<Runnable> ticks) {
        long best = Long.MAX_VALUE;
        for (int tick = 0; tick < TICKS; tick++) {
            long start = System.nanoTime();
            ticks.forEach(Runnable::run);
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / ACTORS;
    }
}
