package dev.tickpool.scenario.module;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Node;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the real path of the file that an import or a call of {@code require()} names. It goes by Node's rules, and adds the
 * extensions of TypeScript's {@code bundler} resolution.
 *
 * @param required whether the file asks with {@code require()}
 */
public record Imports(Links links, boolean required) {
    private static final Pattern ONLY_A_FOLDER = Pattern.compile("(^|/)\\.{0,2}$");

    /**
     * Null if there is no such file or package.
     *
     * @throws InputError if the package is there, but cannot give this
     */
    public @Nullable String resolve(String importer, String specifier) {
        if (specifier.isEmpty() || specifier.startsWith("/") || specifier.contains(":") || isOurs(specifier)) {
            return null;
        }
        if (!specifier.matches("\\.\\.?(/.*)?")) {
            return new Packages(this).resolve(importer, specifier);
        }
        String path = FilePaths.beside(importer, specifier);
        return ONLY_A_FOLDER.matcher(specifier).find() ? folder(path) : find(path, FilePaths.isTypeScript(importer));
    }

    /**
     * The file or the folder at a path that may have no extension, or {@code .js} for {@code .ts}.
     *
     * @param typed whether the TypeScript wins over JavaScript beside it, which is then likely an old output
     */
    public @Nullable String find(String path, boolean typed) {
        String file = file(path, typed);
        file = file == null ? folder(path) : file;
        String bare = path.replaceFirst("\\.js$", "");
        return file == null && !required ? first(List.of(bare + ".d.ts", path + ".json")) : file;
    }

    /** The {@code package.json} of a folder, if it has one. */
    @Nullable
    Node manifestIn(String folder) {
        String path = links.real(FilePaths.normalise(folder + "/package.json"));
        String text = links.files().apply(path);
        return text == null ? null : Documents.json(text, path, DocumentLimits.DEFAULT);
    }

    private static boolean isOurs(String specifier) {
        return specifier.equals("tickpool") || specifier.startsWith("tickpool/");
    }

    private @Nullable String file(String path, boolean typed) {
        if (!FilePaths.isModule(path)) {
            return first(required ? List.of(path + ".js", path + ".json") : List.of(path + ".ts", path + ".js"));
        }
        String typeScript = path.replaceFirst("\\.(m?)js$", ".$1ts");
        return first(typed ? List.of(typeScript, path) : List.of(path, typeScript, path + ".js"));
    }

    /** What the folder's {@code package.json} names, or else its index. */
    private @Nullable String folder(String path) {
        Node manifest = manifestIn(path);
        for (String key : required ? List.of("main") : List.of("module", "main")) {
            if (manifest != null && manifest.get(key).isText()) {
                String entry =
                        FilePaths.normalise(path + "/" + manifest.get(key).text());
                String file = file(entry, false);
                file = file == null ? index(entry) : file;
                if (file != null) {
                    return file;
                }
            }
        }
        return index(path);
    }

    private @Nullable String index(String folder) {
        return file(FilePaths.normalise(folder + "/index"), false);
    }

    private @Nullable String first(List<String> candidates) {
        return candidates.stream()
                .map(links::real)
                .filter(candidate ->
                        FilePaths.isModule(candidate) && links.files().apply(candidate) != null)
                .findFirst()
                .orElse(null);
    }
}
