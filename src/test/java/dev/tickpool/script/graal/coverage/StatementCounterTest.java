package dev.tickpool.script.graal.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StatementCounterTest {
    private static final String CODE = """
            var sum = 0;
            function add() {
              sum++;
            }
            add(), add();""";

    private final Engine engine = Engine.newBuilder("js")
            .option("engine.WarnInterpreterOnly", "false")
            .build();
    private final StatementCounter counter = StatementCounter.start(engine, _ -> true);

    @AfterEach
    void closeTheEngine() {
        engine.close();
    }

    @Test
    void onlyTheWantedModulesAreCounted() throws IOException {
        try (Context context = newContext()) {
            context.eval(source("a.js"));
            context.eval(source("b.js"));

            assertThat(countsByLine(context, "a.js")).containsEntry(3, 2L);
            assertThat(countsByLine(context, "c.js")).isEmpty();
        }
    }

    /** The engine keeps one of the two parses, and the collector takes the other. */
    @Test
    void modulesThatTwoWorldsHaveParsedAtOnceAreCountedInALaterWorld() throws Exception {
        var sources = new ArrayList<Source>();
        for (int i = 0; i < 200; i++) {
            sources.add(source("module-" + i + ".js"));
        }
        var together = new CyclicBarrier(2);
        Callable<Void> parseAll = () -> {
            try (Context context = newContext()) {
                for (Source source : sources) {
                    together.await(1, TimeUnit.MINUTES);
                    context.eval(source);
                }
            }
            return null;
        };
        try (var threads = Executors.newFixedThreadPool(2)) {
            for (Future<Void> parsed : threads.invokeAll(List.of(parseAll, parseAll))) {
                parsed.get();
            }
        }
        System.gc();

        try (Context context = newContext()) {
            sources.forEach(context::eval);

            assertThat(countsByLine(context, ".js")).containsEntry(3, 2L * sources.size());
        }
    }

    private Context newContext() {
        return Context.newBuilder("js").engine(engine).build();
    }

    private static Source source(String name) throws IOException {
        return Source.newBuilder("js", new File(name)).content(CODE).build();
    }

    private Map<Integer, Long> countsByLine(Context context, String name) {
        var byLine = new HashMap<Integer, Long>();
        context.enter();
        counter.counts(statement -> statement.start().path().endsWith(name))
                .forEach((statement, count) -> byLine.merge(statement.start().line(), count, Long::sum));
        context.leave();
        return byLine;
    }
}
