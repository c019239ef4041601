package dev.tickpool.script.graal.coverage;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.api.instrumentation.Instrumenter;
import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import com.oracle.truffle.api.instrumentation.provider.TruffleInstrumentProvider;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.runtime.JSRealm;
import dev.tickpool.script.graal.CallStack.Call;
import java.lang.ref.WeakReference;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/**
 * Counts for each context apart. Truffle's own coverage tool counts for a whole engine, which the worlds of several
 * commands may share at the same moment.
 */
public final class StatementCounter {
    private static final String ID = "tickpool-coverage";

    /** A statement, and the code of the module that it is in. */
    public record Statement(Call start, String code) {}

    /** By identity, since each statement has one {@link Statement}. */
    private record Counts(IdentityHashMap<Statement, long[]> byStatement) {}

    /**
     * A source by identity, held weakly. Two worlds that load a module at once each parse an equal source, and the engine
     * keeps either. If the two shared an entry, it could be collected with the one that was dropped.
     */
    private static final class Parse extends WeakReference<Source> {
        private final int hash;

        Parse(Source source) {
            super(source);
            hash = System.identityHashCode(source);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other == this || (other instanceof Parse parse && !refersTo(null) && refersTo(parse.get()));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Instrumenter instrumenter;

    /** Also those that have never run. An engine loads a source once, however many contexts use it. */
    private final Map<Parse, Map<Call, Statement>> loaded = new HashMap<>();

    private StatementCounter(Instrumenter instrumenter) {
        this.instrumenter = instrumenter;
    }

    /** Call it before the engine has loaded anything. It counts in the modules that have such paths. */
    public static StatementCounter start(Engine engine, Predicate<String> paths) {
        var counter = Objects.requireNonNull(engine.getInstruments().get(ID)).lookup(StatementCounter.class);
        var statements = SourceSectionFilter.newBuilder()
                .tagIs(StandardTags.StatementTag.class)
                .sourceIs(source -> source.getPath() != null && paths.test(source.getPath()))
                .build();
        counter.instrumenter.attachLoadSourceSectionListener(
                statements, event -> counter.statementAt(event.getSourceSection()), false);
        counter.instrumenter.attachExecutionEventFactory(
                statements, event -> new Count(counter.statementAt(event.getInstrumentedSourceSection())));
        return counter;
    }

    /**
     * Every statement of some modules, and how often the context that the thread has entered has run it.
     *
     * @param isWanted is asked about one statement of each loaded module, and answers for the whole module
     */
    public synchronized Map<Statement, Long> counts(Predicate<Statement> isWanted) {
        var counts = new HashMap<Statement, Long>();
        Map<Statement, long[]> own = ofContext();
        loaded.keySet().removeIf(parse -> parse.refersTo(null));
        loaded.values().stream()
                .map(Map::values)
                .filter(statements -> isWanted.test(statements.iterator().next()))
                .flatMap(Collection::stream)
                .forEach(statement -> counts.merge(statement, own.getOrDefault(statement, new long[1])[0], Long::sum));
        return counts;
    }

    private synchronized Statement statementAt(SourceSection section) {
        Source source = section.getSource();
        return loaded.computeIfAbsent(new Parse(source), _ -> new HashMap<>())
                .computeIfAbsent(
                        Call.at(section),
                        start -> new Statement(start, source.getCharacters().toString()));
    }

    private static Map<Statement, long[]> ofContext() {
        JSRealm realm = JSRealm.get(null);
        if (realm.getEmbedderData() instanceof Counts counts) {
            return counts.byStatement();
        }
        realm.setEmbedderData(new Counts(new IdentityHashMap<>()));
        return ofContext();
    }

    private static final class Count extends ExecutionEventNode {
        private final Statement statement;

        Count(Statement statement) {
            this.statement = statement;
        }

        @Override
        protected void onEnter(VirtualFrame frame) {
            add();
        }

        @TruffleBoundary
        private void add() {
            ofContext().computeIfAbsent(statement, _ -> new long[1])[0]++;
        }
    }

    /** META-INF/services names this class. */
    @TruffleInstrument.Registration(id = ID, services = StatementCounter.class)
    public static final class Provider extends TruffleInstrumentProvider {
        @Override
        protected String getInstrumentClassName() {
            return Instrument.class.getName();
        }

        @Override
        protected Object create() {
            return new Instrument();
        }

        @Override
        protected Collection<String> getServicesClassNames() {
            return List.of(StatementCounter.class.getName());
        }
    }

    private static final class Instrument extends TruffleInstrument {
        @Override
        protected void onCreate(Env env) {
            env.registerService(new StatementCounter(env.getInstrumenter()));
        }
    }
}
