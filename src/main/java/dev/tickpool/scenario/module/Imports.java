package dev.tickpool.scenario.module;

import dev.tickpool.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that an import names, as TypeScript's {@code bundler} resolution does.
 *
 * @param files gives the text at a path, or null
 */
public record Imports(Function<String, @Nullable String> files) {
    private static final Pattern IMPORT = Pattern.compile("\\b(?:from|import)[\\s(]*+(?:/\\*[^*]{0,200}+\\*/\\s*+)?"
            + "([\"'`])(\\.\\.?(?:/.{0,1000}?)?|[@#\\w][\\w@./~+-]{0,300}+)\\1");
    private static final Pattern TYPE_IMPORT =
            Pattern.compile("\\bimport\\s++type\\s*+\\{[^}]{0,2000}+}\\s*+from\\s*+[\"']");
    private static final List<String> ENDINGS = List.of(".ts", ".js", ".d.ts", "/index.ts", "/index.js");

    /**
     * What this text seems to import. It also looks inside comments and strings, which is harmless: a file that is not
     * there is passed over, and is the script engine's error if the import is real.
     */
    public static List<String> in(String text) {
        return IMPORT.matcher(TYPE_IMPORT.matcher(text).replaceAll(""))
                .results()
                .map(found -> found.group(2))
                .filter(specifier -> !specifier.equals("tickpool") && !specifier.startsWith("tickpool/"))
                .distinct()
                .toList();
    }

    /**
     * Null if there is no such file or package.
     *
     * @throws InputError if the package is there, but cannot give this
     */
    public @Nullable String resolve(String importer, String specifier) {
        return specifier.startsWith(".")
                ? file(FilePaths.beside(importer, specifier), FilePaths.isTypeScript(importer))
                : new Packages(this).resolve(importer, specifier);
    }

    /**
     * The file at a path that may have no extension, or {@code .js} for {@code .ts}.
     *
     * @param typed whether the TypeScript wins over JavaScript beside it, which is then likely an old output
     */
    public @Nullable String file(String path, boolean typed) {
        var candidates = new ArrayList<String>();
        if (FilePaths.isModule(path)) {
            candidates.add(path);
            candidates.add(typed ? 0 : 1, path.replaceFirst("\\.(m?)js$", ".$1ts"));
            candidates.add(path.replaceFirst("\\.js$", ".d.ts"));
        } else {
            ENDINGS.forEach(ending -> candidates.add(FilePaths.normalise(path + ending)));
        }
        return candidates.stream()
                .filter(candidate -> files.apply(candidate) != null)
                .findFirst()
                .orElse(null);
    }
}
