package dev.tickpool.script;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.JsonModule;
import dev.tickpool.scenario.module.ModuleSyntax;
import dev.tickpool.scenario.module.SourceMap;
import dev.tickpool.scenario.module.TypeScript;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Place;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of one of a world's files: what the user wrote, the code that runs, and the way back from that. */
final class UserModule {
    private final Modules modules;
    private final String name;
    private final String text;
    private final Path realPath;
    private @Nullable String code;
    private @Nullable String function;
    private @Nullable Boolean commonJs;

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
                    ? TypeScript.compile(name, text).codeAmong(modules.passedOn(), name, text)
                    : text;
            code = name.endsWith(".json") ? JsonModule.code(name, text) : JsonModule.withoutAttributes(compiled);
        }
        return code;
    }

    ModuleSyntax syntax() {
        return ModuleSyntax.of(name, text);
    }

    boolean isCommonJs() {
        if (commonJs == null) {
            commonJs = ModuleSyntax.isCommonJs(name, text);
        }
        return commonJs;
    }

    /** False only if its code, which has been loaded, surely has no export of that name. */
    boolean mayExport(String exported) {
        Set<String> names = code == null
                ? Set.of(ModuleSyntax.ALL)
                : ModuleSyntax.of("code.js", code).exported();
        return names.contains(exported) || names.contains(ModuleSyntax.ALL);
    }

    /** A name that this module, which has been loaded, passes on from one that lacks it. */
    Optional<InputError> passesOnUnknownName() {
        return (code == null ? Stream.<ModuleSyntax.Taken>empty() : syntax().taken().stream())
                .filter(taken -> {
                    UserModule from = modules.at(modules.resolve(realPath.toString(), taken.specifier())
                            .toString());
                    return from != null && !from.mayExport(taken.name());
                })
                .findFirst()
                .map(taken -> {
                    ScriptError.Place at = origin(taken.line(), taken.column());
                    String reason = "SyntaxError: The requested module '%s' does not provide an export named '%s'"
                            .formatted(taken.specifier(), taken.name());
                    return new InputError(reason, "", new Place(at.script(), at.line(), at.column()));
                });
    }

    /** Whether it has no import or export, as a polyfill has not, so that it can also be required. */
    boolean isPlainScript() {
        return name.endsWith(".js")
                && syntax().requests().isEmpty()
                && syntax().exported().isEmpty();
    }

    /** The code that gives the function which runs it for {@code require}. */
    String function() {
        if (function == null) {
            function = CommonJs.wrapped(
                    name.endsWith(".json") ? "module.exports = JSON.parse(" + Json.text(text) + ");" : text);
        }
        return function;
    }

    /** The code that has been asked for. */
    Stream<String> loaded() {
        return Stream.of(code, function).filter(Objects::nonNull);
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
    ScriptError.Place origin(int line, int codeColumn) {
        int column = function != null && line == 1 ? Math.max(1, codeColumn - CommonJs.OPENING.length()) : codeColumn;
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
