package dev.tickpool.script;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.JsonModule;
import dev.tickpool.scenario.module.SourceMap;
import dev.tickpool.scenario.module.TypeScript;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One version of one of a world's files: what the user wrote, the code that runs, and the way back from that. */
final class UserModule {
    private final Modules modules;
    private final String name;
    private final String text;
    private final Path realPath;
    private @Nullable String code;

    @SuppressWarnings("NullableOptional") // Null until it has been looked for.
    private @Nullable Optional<SourceMap> map;

    UserModule(Modules modules, String name, String text, Path realPath) {
        this.modules = modules;
        this.name = name;
        this.text = text;
        this.realPath = realPath;
    }

    String name() {
        return name;
    }

    String text() {
        return text;
    }

    Path realPath() {
        return realPath;
    }

    /** Throws an {@link InputError} for TypeScript or JSON that does not parse. */
    String code() {
        if (code == null) {
            String compiled = FilePaths.isTypeScript(name)
                    ? TypeScript.compile(name, text).codeAmong(text, modules.typeScriptBeside(name))
                    : text;
            code = name.endsWith(".json") ? JsonModule.code(name, text) : JsonModule.withoutAttributes(compiled);
        }
        return code;
    }

    /** Its code if that has been asked for, and else its text. */
    String loaded() {
        return code == null ? text : code;
    }

    Optional<SourceMap> map() {
        if (map == null) {
            map = FilePaths.isTypeScript(name)
                    ? Optional.of(TypeScript.compile(name, text).map(name))
                    : Optional.ofNullable(SourceMap.of(name, text, modules::textOf));
        }
        return map;
    }

    /** Where the user wrote what is at this place in the code. */
    ScriptError.Place origin(int line, int column) {
        Place place = map().map(found -> found.origin(line, column))
                .orElse(FilePaths.isTypeScript(name) ? Place.in(name) : new Place(name, line, column));
        return new ScriptError.Place(place.file(), place.line(), place.column(), List.of());
    }

    /** Where this module's code starts that was written at a line of that script, or at the next that has any. */
    Optional<Call> generated(String script, int line) {
        boolean isScript = name.equals(script);
        try {
            if (FilePaths.isTypeScript(name) ? !isScript : map().isEmpty()) {
                return isScript ? Optional.of(new Call(realPath.toString(), line, 0)) : Optional.empty();
            }
            return map().orElseThrow().pieces().stream()
                    .filter(piece -> script.equals(piece.origin().file())
                            && piece.origin().line() >= line)
                    .min(Comparator.comparingInt(piece -> piece.origin().line()))
                    .map(piece -> new Call(realPath.toString(), piece.line(), piece.column()));
        } catch (InputError doesNotCompile) {
            // Loading it will say why.
            return Optional.empty();
        }
    }
}
