import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSArrayBuffer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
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
    private static final int ACTORS = 10_000;
    private static final long NANOS_EACH = 3_000_000_000L;
    private static final List<String> DESIGNS =
            List.of("plain", "copied", "javaArrays", "byteBuffer", "sharedBytes", "callEach");

    private Boundary() {}

    public static void main(String[] args) throws IOException {
        String text = Files.readString(Path.of("bench/boundary/designs.js"));
        System.out.println("| design | ns, one type | ns, ten types |\n|---|---|---|");
        for (String design : args.length == 0 ? DESIGNS : List.of(args)) {
            System.out.printf("| %s | %.1f | %.1f |%n", design, measure(text, design, 1), measure(text, design, 10));
        }
    }

    private static double measure(String text, String design, int types) {
        try (Engine engine = Engine.newBuilder("js").allowExperimentalOptions(true).option("engine.BackgroundCompilation", "false").build();
                Context context = Context.newBuilder("js").engine(engine).allowHostAccess(HostAccess.ALL).build()) {
            context.initialize("js");
            context.enter();
            int count = ACTORS / types;
            var ticks = new ArrayList<Runnable>();
            Object shared = null;
            for (int type = 0; type < types; type++) {
                Value made = context.eval(Source.create("js", text + "// type " + type))
                        .execute(design, count, memory(context, design, count), new double[4][count], shared == null ? context.eval("js", "(class {})") : shared);
                ticks.add(design.equals("callEach") ? each(made.getMember("one"), count) : all(made.getMember("tick")));
            }
            double best = fastest(ticks);
            context.leave();
            return best;
        }
    }

    private static Object memory(Context context, String design, int count) {
        byte[] bytes = new byte[32 * count];
        if (design.equals("byteBuffer")) {
            return context.eval("js", "ArrayBuffer").newInstance(ByteBuffer.wrap(bytes));
        }
        JSRealm realm = JSRealm.get(null);
        return JSArrayBuffer.createArrayBuffer(realm.getContext(), realm, bytes);
    }

    private static Runnable all(Value tick) {
        return () -> tick.executeVoid(1 / 60.0);
    }

    private static Runnable each(Value one, int count) {
        return () -> {
            for (int i = 0; i < count; i++) {
                one.executeVoid(i, 1 / 60.0);
            }
        };
    }

    private static double fastest(List<Runnable> ticks) {
        var threads = ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        for (long end = threads.getCurrentThreadCpuTime() + NANOS_EACH; threads.getCurrentThreadCpuTime() < end; ) {
            long start = System.nanoTime();
            ticks.forEach(Runnable::run);
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / ACTORS;
    }
}
