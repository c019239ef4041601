package dev.tickpool.script.host;

import dev.tickpool.script.graal.boundary.Calls;

/** What the runtime needs to load CommonJS. */
record ModuleCalls(Guest guest) {
    Calls forRuntime() {
        return new Calls()
                .function("resolve", in -> guest.resolveRequire(in.text(0), in.text(1, "require's argument")))
                .function("compile", in -> guest.compileCommonJs(in.text(0)));
    }
}
