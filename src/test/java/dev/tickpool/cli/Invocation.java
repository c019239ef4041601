package dev.tickpool.cli;

import dev.tickpool.fixture.Callers;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.KeyPath;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What a command printed, and how it ended. */
record Invocation(int status, String out, String err) {
    /** Runs the command in this JVM. */
    static Invocation tickpool(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
        int status = Commands.execute(Callers.writingTo(out, err), Callers.RUNNERS, words);
        return new Invocation(status, out.toString(), err.toString());
    }

    /** What is at this path in standard output, which must be JSON and nothing else. */
    Object json(String path) {
        return KeyPath.parse(path)
                .get(Documents.json(out, null, DocumentLimits.DEFAULT))
                .data();
    }
}
