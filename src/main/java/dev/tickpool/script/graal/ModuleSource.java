package dev.tickpool.script.graal;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.runtime.JSRealm;

/** A module with no path. Those with the same name and text share their code, for as long as anyone holds one. */
public record ModuleSource(Source source) {
    public static final String MIME_TYPE = "application/javascript+module";

    /** The name of the function that a CommonJS file is the body of. Its scope is that file's top level. */
    public static final String COMMON_JS_FUNCTION = "$commonJs";

    public static ModuleSource of(String name, String text) {
        return new ModuleSource(
                Source.newBuilder("js", text, name).mimeType(MIME_TYPE).build());
    }

    /** Code that is no ES module, for the file at a path. The thread must have entered a context. */
    public static ModuleSource ofScript(String path, String code) {
        TruffleFile file = JSRealm.get(null).getEnv().getPublicTruffleFile(path);
        return new ModuleSource(Source.newBuilder("js", file)
                .content(code)
                .canonicalizePath(false)
                .mimeType("application/javascript")
                .build());
    }
}
