package dev.tickpool.bench;

import org.graalvm.polyglot.Context;

/** The floor for {@code cold}: a process that only starts GraalJS. */
final class BareGraal {
    void main() {
        try (var context = Context.create("js")) {
            context.eval("js", "1");
        }
    }
}
