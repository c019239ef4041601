package dev.tickpool.script;

import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.script.graal.ModuleSource;
import dev.tickpool.script.graal.ScriptCompiler;
import dev.tickpool.script.graal.boundary.HostFunctions;
import dev.tickpool.script.graal.boundary.ScriptFunctions;
import dev.tickpool.script.graal.coverage.StatementCounter;
import dev.tickpool.script.graal.taps.Tapping;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.io.IOAccess;
import org.jspecify.annotations.Nullable;

/** The GraalJS engine that a process's worlds share, and with it their parsed and compiled scripts. */
public final class SharedEngine {
    /** How long the process is likely to run, which decides how soon compiling a function pays. */
    public enum Outlook {
        /** A short run is over before the compiler has warmed up, and a long one soon passes the count. */
        ONE_RUN(Map.of("engine.MultiTier", "false", "engine.SingleTierCompilationThreshold", "200000")),
        /** The runs of one command, with which the process ends. */
        ONE_JOB(Map.of("engine.FirstTierCompilationThreshold", "2000", "engine.LastTierCompilationThreshold", "30000")),
        /** A service or a resident process. */
        MANY_RUNS(ONE_JOB.thresholds);

        @SuppressWarnings("ImmutableEnumChecker") // Map.of gives an immutable map.
        private final Map<String, String> thresholds;

        Outlook(Map<String, String> thresholds) {
            this.thresholds = thresholds;
        }
    }

    /** An engine forgets code whose source nobody holds, so it is held for this many of the latest sets of scripts. */
    private static final int SCRIPT_SETS_KEPT = 32;

    private static final Map<String, String> OPTIONS = Map.ofEntries(
            Map.entry("engine.WarnInterpreterOnly", "false"),
            Map.entry("js.esm-eval-returns-exports", "true"),
            Map.entry("js.unhandled-rejections", "throw"),
            Map.entry("js.stack-trace-limit", "40"),
            // No way out, and no clock.
            Map.entry("js.load", "false"),
            Map.entry("js.print", "false"),
            Map.entry("js.console", "false"),
            Map.entry("js.graal-builtin", "false"),
            Map.entry("js.polyglot-builtin", "false"),
            Map.entry("js.java-package-globals", "false"),
            Map.entry("js.global-arguments", "false"),
            Map.entry("js.performance", "false"),
            Map.entry("js.intl-402", "false"),
            Map.entry("js.temporal", "false"),
            Map.entry("js.locale", "en-US"),
            // One allocation is over before the watchdog can look, so huge ones are refused outright.
            Map.entry("js.string-length-limit", Integer.toString(1 << 25)),
            Map.entry("js.max-typed-array-length", Integer.toString(1 << 26)));

    private record ScriptSet(List<ModuleSource> loaded, Set<String> texts) {}

    private final Engine engine;
    private final HostFunctions hostFunctions = new HostFunctions();
    private @Nullable SharedEngine tapped;
    private @Nullable SharedEngine counting;
    private @Nullable StatementCounter counter;

    private final Map<ScriptSet, List<Source>> kept = new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<ScriptSet, List<Source>> eldest) {
            return size() > SCRIPT_SETS_KEPT;
        }
    };

    public SharedEngine(Outlook outlook) {
        Engine.Builder builder = Engine.newBuilder("js")
                .allowExperimentalOptions(true)
                .options(OPTIONS)
                .out(OutputStream.nullOutputStream())
                .in(InputStream.nullInputStream());
        if (compiles()) {
            // On a stock JDK the compiler is slow Java code itself, so it waits longer and inlines less than by
            // default.
            builder.options(outlook.thresholds)
                    .option("engine.DynamicCompilationThresholds", "false")
                    .option("compiler.InliningExpansionBudget", "5000")
                    .option("compiler.InliningInliningBudget", "5000");
        }
        engine = builder.build();
        if (outlook == Outlook.ONE_RUN && compiles()) {
            ScriptCompiler.startAsleep(() -> ScriptFunctions.loadAhead(newContext(new Modules())));
        }
    }

    /** A second engine, whose scripts tell a witness of what they do, and are slower for it. */
    public synchronized SharedEngine tapped() {
        if (tapped == null) {
            tapped = new SharedEngine(Outlook.MANY_RUNS);
            Tapping.start(tapped.engine, path -> !Modules.inLibrary(path));
        }
        return tapped;
    }

    /** A third engine, which counts the statements that each world runs in its user's own files. */
    public synchronized SharedEngine counting() {
        if (counting == null) {
            counting = new SharedEngine(Outlook.MANY_RUNS);
            counting.counter = StatementCounter.start(
                    counting.engine, path -> !Modules.inLibrary(path) && !FilePaths.isInPackage(path));
        }
        return counting;
    }

    /** Of the context that the thread has entered. */
    Map<StatementCounter.Statement, Long> statementCounts(Predicate<StatementCounter.Statement> isWanted) {
        return Objects.requireNonNull(counter, "this engine does not count").counts(isWanted);
    }

    /** Whether scripts are compiled, rather than interpreted. */
    public boolean compiles() {
        return ScriptCompiler.isPresent();
    }

    HostFunctions hostFunctions() {
        return hostFunctions;
    }

    Context newContext(Modules modules) {
        return Context.newBuilder("js")
                .engine(engine)
                .allowHostAccess(HostAccess.NONE)
                .allowIO(IOAccess.newBuilder()
                        .fileSystem(new ModuleFileSystem(modules))
                        .build())
                .timeZone(ZoneOffset.UTC)
                .build();
    }

    /** Holds the sources that a world has just loaded: these, the runtime's modules, and its own with these texts. */
    synchronized void keep(List<ModuleSource> loaded, Set<String> texts) {
        kept.computeIfAbsent(
                new ScriptSet(List.copyOf(loaded), texts),
                _ -> engine.getCachedSources().stream()
                        .filter(source -> source.getPath() != null && source.hasCharacters())
                        .filter(source -> Modules.inLibrary(source.getPath())
                                || texts.contains(source.getCharacters().toString()))
                        .toList());
    }
}
