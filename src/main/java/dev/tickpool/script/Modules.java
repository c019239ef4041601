package dev.tickpool.script;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.Imports;
import dev.tickpool.scenario.module.Links;
import dev.tickpool.scenario.module.ModuleSyntax;
import dev.tickpool.script.graal.CallStack;
import dev.tickpool.text.InputError;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The modules that one world can import: the runtime's, and its own files. None of them is on a disk. */
final class Modules {
    /** Only for its paths, which are plain text: the same on every system, and in every locale. */
    private static final Path ROOT =
            FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");

    private static final Path LIBRARY = ROOT.resolve("tickpool");
    private static final Path RUNTIME = LIBRARY.resolve("runtime");
    /** Where any other bare name or absolute path leads; it is empty. */
    private static final Path PACKAGES = ROOT.resolve("packages");

    static final Path WORLD = ROOT.resolve("world");
    /** Deep, so that a scenario can use files above its own folder. */
    private static final Path SCENARIO = WORLD.resolve("_/".repeat(FilePaths.MOST_LEVELS_UP));

    /** A context loads a path once, so a file that is replaced gets a new real path. It is here under both. */
    private final Map<Path, UserModule> files = new HashMap<>();

    private final Map<String, String> texts = new HashMap<>();
    private final Links links = new Links(texts::get, texts::containsKey);
    private final Imports imports = new Imports(links, false);
    /** The code of each CommonJS file's stand-in, made when it is first read. */
    private final Map<Path, Supplier<String>> standIns = new HashMap<>();

    private final Set<String> passedOn = new HashSet<>();
    private Function<String, List<String>> commonJsExports = _ -> List.of();
    private final Map<Path, InputError> faults = new HashMap<>();
    private int revisions;

    /** The function runs the CommonJS file at a path, and gives the names that it exports. */
    void runCommonJsWith(Function<String, List<String>> exportNames) {
        commonJsExports = exportNames;
    }

    /** Compiles the TypeScript among these files. Whatever does not compile says so when it is imported. */
    void compile(Map<String, String> added) {
        added.forEach((name, text) -> {
            if (FilePaths.isTypeScript(name)) {
                passedOn.addAll(ModuleSyntax.of(name, text).passedOn());
            }
        });
    }

    /** The path of what a module imports. GraalJS works out a relative one itself, and asks for its {@link #realPath}. */
    Path resolve(String importer, String specifier) {
        Path path = parse(specifier);
        if (path.isAbsolute() || specifier.isEmpty() || !files.containsKey(parse(importer))) {
            return path;
        }
        try {
            String file = imports.resolve(SCENARIO.relativize(parse(importer)).toString(), specifier);
            return file == null ? path : importable(requireNonNull(files.get(pathOf(file))), importer);
        } catch (InputError fault) {
            faults.put(absolute(path), fault);
            return path;
        }
    }

    /** The real path of what a CommonJS file requires. Throws an {@link InputError} if that cannot be had. */
    String resolveRequire(String importer, String specifier) {
        String file = new Imports(links, true)
                .resolve(SCENARIO.relativize(parse(importer)).toString(), specifier);
        if (file == null) {
            throw new InputError("the required module '" + specifier + "' is not there: a script has its own files and"
                    + " the packages in node_modules that it names in quotes, and none of Node's modules");
        }
        UserModule module = requireNonNull(files.get(pathOf(file)));
        if (!module.isCommonJs() && !file.endsWith(".json") && !module.isPlainScript()) {
            throw new InputError("'" + specifier + "' is an ES module, which can be imported but not required");
        }
        return module.realPath().toString();
    }

    static Path parse(String specifier) {
        return switch (specifier) {
            case "tickpool" -> LIBRARY.resolve("tickpool.js");
            case "tickpool/patterns" -> LIBRARY.resolve("patterns.js");
            case "tickpool/test" -> LIBRARY.resolve("test.js");
            case "tickpool/decorators" -> RUNTIME.resolve("decorators.js");
            default -> ROOT.getFileSystem().getPath(specifier);
        };
    }

    /** Lets the text of one of the runtime's modules import its neighbours from a source that has no path. */
    static String anchored(String text) {
        return text.replace(" from \"./", " from \"" + RUNTIME + "/");
    }

    static Path absolute(Path path) {
        Path normal = path.normalize();
        return normal.startsWith(ROOT)
                ? path
                : PACKAGES.resolve(normal.toString().replaceFirst("^[/.]+", ""));
    }

    static boolean inLibrary(String path) {
        return parse(path).startsWith(LIBRARY);
    }

    static Path pathOf(String file) {
        return SCENARIO.resolve(file).normalize();
    }

    /** Whether the file is new or changed. */
    boolean put(String name, String text) {
        UserModule known = files.get(pathOf(name));
        if (known != null && known.text().equals(text)) {
            return false;
        }
        put(pathOf(name), name, text);
        texts.put(name, text);
        return true;
    }

    /** Adds a module that is written in place; gives its path. */
    Path putInline(String label, String text) {
        Path path = inlinePath(label);
        put(path, label, text);
        return path;
    }

    /** Has the file loaded anew when it is next imported. */
    void renew(String name) {
        UserModule known = files.get(pathOf(name));
        if (known != null) {
            put(pathOf(name), name, known.text());
        }
    }

    /** Of the file that this path stands for, which may have another extension. */
    Path realPath(String importer, Path path) {
        Path normal = path.normalize();
        UserModule file = files.get(normal);
        if (file == null && normal.startsWith(WORLD)) {
            String found = imports.find(SCENARIO.relativize(normal).toString(), false);
            file = found == null ? null : files.get(pathOf(found));
        }
        return file == null ? normal : importable(file, importer);
    }

    /** The JavaScript to run; null if there is none, or it has a {@link #faultOf fault}. */
    @Nullable
    String text(Path path) {
        Path normal = path.normalize();
        if (standIns.containsKey(normal)) {
            return standIns.get(normal).get();
        }
        if (normal.startsWith(LIBRARY)) {
            return Resources.module(LIBRARY.relativize(normal).toString());
        }
        UserModule file = files.get(normal);
        try {
            return file == null ? null : file.code();
        } catch (InputError fault) {
            faults.put(normal, fault);
            return null;
        }
    }

    /** Why the module at this path could not be had, if it is not simply missing. */
    @Nullable
    InputError faultOf(String path) {
        return faults.get(absolute(parse(path)).normalize());
    }

    /** GraalJS says only that some module exports a name which it cannot get. This tells which, where it can. */
    @Nullable
    InputError unknownNamePassedOn() {
        return texts.keySet().stream()
                .sorted()
                .flatMap(name -> requireNonNull(files.get(pathOf(name))).passesOnUnknownName().stream())
                .findFirst()
                .orElse(null);
    }

    /** A file as the user wrote it. */
    @Nullable
    String textOf(String name) {
        return texts.get(name);
    }

    /** The names that TypeScript modules take from others and export again. */
    Set<String> passedOn() {
        return passedOn;
    }

    /** Null if the module at this path is not one of the user's. */
    @Nullable
    UserModule at(@Nullable String path) {
        return path == null ? null : files.get(parse(path));
    }

    /** What the user calls the module at this path; null if it is not one of theirs. */
    @Nullable
    String nameOf(@Nullable String path) {
        UserModule file = at(path);
        return file == null ? null : file.name();
    }

    /** Where the user wrote the code that GraalJS has at this place, through a source map if there is one. */
    ScriptError.Place origin(@Nullable String path, int line, int column) {
        UserModule file = at(path);
        return file == null ? ScriptError.Place.UNKNOWN : file.origin(line, column);
    }

    /**
     * The way back from {@link #origin}: where the code starts that comes from this line, or else from the next that has
     * any. A column of 0 stands for the whole line.
     */
    List<CallStack.Call> generated(String script, int line) {
        if (script.matches("types\\..*\\.source")) {
            // It may not have been loaded yet.
            return List.of(new CallStack.Call(inlinePath(script).toString(), line, 0));
        }
        return Set.copyOf(files.values()).stream()
                .flatMap(file -> file.generated(script, line).stream())
                .toList();
    }

    /** A path as the user would write it, whether or not there is such a file. */
    String spell(String path) {
        Path parsed = parse(path).normalize();
        String name = nameOf(parsed.toString());
        if (name != null) {
            return name;
        }
        if (!parsed.startsWith(ROOT)) {
            return path;
        }
        return (parsed.startsWith(PACKAGES) ? PACKAGES : SCENARIO)
                .relativize(parsed)
                .toString();
    }

    Set<String> texts() {
        return files.values().stream().flatMap(UserModule::loaded).collect(Collectors.toSet());
    }

    /** The file's real path, or that of its stand-in if it is CommonJS. */
    private Path importable(UserModule file, String importer) {
        if (!file.isCommonJs()) {
            return file.realPath();
        }
        boolean asInNode = importer.endsWith(".mjs");
        String real = file.realPath().toString();
        Path standIn = LIBRARY.resolve(asInNode ? "node" : "bundler").resolve(WORLD.relativize(file.realPath()));
        standIns.put(standIn, () -> CommonJs.standIn(real, commonJsExports.apply(real), asInNode));
        return standIn;
    }

    /** Beside the scenario, or else beside the base that the label is linked to. */
    private Path inlinePath(String label) {
        String name = label.replaceAll("[/\\\\:]", "_") + "." + Integer.toHexString(label.hashCode());
        return pathOf(FilePaths.beside(texts.getOrDefault(label + Links.MARK, ""), name));
    }

    private void put(Path path, String name, String text) {
        // These paths cannot become URIs, as GraalJS needs, if they have two dots in a row.
        String fileName = path.getFileName().toString().replace("..", "_.");
        Path real = path.resolveSibling(files.containsKey(path) ? fileName + "~" + ++revisions : fileName);
        var file = new UserModule(this, name, text, real);
        files.put(path, file);
        files.put(real, file);
    }
}
