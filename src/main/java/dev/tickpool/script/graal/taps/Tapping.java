package dev.tickpool.script.graal.taps;

import com.oracle.truffle.api.instrumentation.Instrumenter;
import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import com.oracle.truffle.api.instrumentation.provider.TruffleInstrumentProvider;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.runtime.JSRealm;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.graalvm.polyglot.Engine;

/** Has an engine tap each function as it is loaded. The code of any other engine stays as it is, and pays nothing. */
public final class Tapping {
    private static final String ID = "tickpool-taps";

    private final Instrumenter instrumenter;

    private Tapping(Instrumenter instrumenter) {
        this.instrumenter = instrumenter;
    }

    /**
     * Call it before the engine has loaded anything.
     *
     * @param users whether the module at a path is a user's, rather than one of the runtime's
     */
    public static void start(Engine engine, Predicate<String> users) {
        // The body of a generator shows only by its statements.
        var functions = SourceSectionFilter.newBuilder()
                .tagIs(StandardTags.RootTag.class, StandardTags.StatementTag.class)
                .includeInternal(false)
                .build();
        Objects.requireNonNull(engine.getInstruments().get(ID))
                .lookup(Tapping.class)
                .instrumenter
                .attachLoadSourceSectionListener(
                        functions, loaded -> tap(loaded.getNode().getRootNode(), users), false);
    }

    /** For the context that the thread has entered. */
    public static void tell(Witness witness) {
        JSRealm.get(null).setEmbedderData(witness);
    }

    private static void tap(RootNode function, Predicate<String> users) {
        // A function is met once for each statement, and again in each copy that the compiler makes of it.
        if (NodeUtil.findFirstNodeInstance(function, Tap.class) != null || function.getSourceSection() == null) {
            return;
        }
        String path = function.getSourceSection().getSource().getPath();
        if (path != null && users.test(path)) {
            Taps.intoUsers(function);
        } else {
            Taps.intoRuntime(function);
        }
    }

    /** Only an instrument is told when a function is loaded. META-INF/services names this class. */
    @TruffleInstrument.Registration(id = ID, services = Tapping.class)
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
            return List.of(Tapping.class.getName());
        }
    }

    private static final class Instrument extends TruffleInstrument {
        @Override
        protected void onCreate(Env env) {
            env.registerService(new Tapping(env.getInstrumenter()));
        }
    }
}
