package dev.tickpool.scenario;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import dev.tickpool.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A scenario that is parsed but not yet checked. Each override gives a new draft, so threads can share one. */
public final class Draft {
    private final Node document;
    private final @Nullable Folder folder;
    private final DocumentLimits limits;

    private Draft(Node document, @Nullable Folder folder, DocumentLimits limits) {
        this.document = document;
        this.folder = folder;
        this.limits = limits;
    }

    /** From a YAML, JSON or BulletML file. The files that it names are read from beside it, each only once. */
    public static Draft load(Path file, DocumentLimits limits) {
        return load(Path.of(""), file, limits);
    }

    /** As above, with a relative path taken from {@code workingFolder}. Errors name the file as it was given. */
    public static Draft load(Path workingFolder, Path file, DocumentLimits limits) {
        byte[] bytes = Folder.bytes(workingFolder.resolve(file), file.toString(), "bodyBytes", limits.bodyBytes());
        return load(file.toString(), bytes, new DiskFiles(workingFolder.resolve(file), file, limits), file, limits);
    }

    /**
     * From the bytes of {@code file}, and the source of the files beside it, among which is any that it extends. Errors
     * call it {@code name}.
     */
    public static Draft load(String name, byte[] bytes, FileSource source, Path file, DocumentLimits limits) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".xml")) {
            return ofPattern(String.valueOf(file.getFileName()), Text.decodeXml(bytes, name), limits);
        }
        var folder = new Folder(source, file);
        String revision = name.endsWith(":" + file)
                ? name.substring(0, name.length() - file.toString().length())
                : "";
        Node document = new Bases(folder, revision, limits)
                .resolve(Documents.read(bytes, name, limits).required(), String.valueOf(file.getFileName()));
        return new Draft(document, folder, limits);
    }

    /** From a request's body, whose scripts are all in its {@code files}. */
    public static Draft of(Node body, DocumentLimits limits) {
        return new Draft(body, null, limits);
    }

    public static Draft ofBundle(Map<String, ? extends @Nullable Object> bundle) {
        return of(Node.of(bundle), DocumentLimits.NONE);
    }

    /** The scenario that a bare BulletML file gets. */
    public static Draft ofPattern(String file, String xml, DocumentLimits limits) {
        return of(Node.of(PatternScenario.around(file, xml), Place.in(file)), limits);
    }

    /** Applies {@code any.key=value}, whose value is YAML, and refuses a typo unless the key starts with {@code +}. */
    public Draft set(String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new InputError("expected KEY=VALUE, such as params.ways=5", "", Place.in("--set " + assignment));
        }
        return setText(assignment.substring(0, equals).strip(), assignment.substring(equals + 1));
    }

    private Draft setText(String key, String yaml) {
        Place place = Place.in(key + "=" + yaml);
        Node value;
        try {
            value = Documents.read(yaml, null, limits);
        } catch (InputError e) {
            throw new InputError(e.reason(), "", place);
        }
        refuseTypo(key, value.data(), place);
        return with(bare(key), Node.of(value.data(), place));
    }

    /** Throws if setting this key would add a param or a field, or put text for a number, unless it has a {@code +}. */
    public void refuseTypo(String key, @Nullable Object data, Place place) {
        if (key.equals(bare(key))) {
            Draft read = withRowsFor(key);
            new OverrideChecks(key, Node.of(data, place)).refuse(read.document, read.resolve(key, place));
        }
    }

    /** Without the {@code +} by which an override says that a new key, or a new kind of value, is meant. */
    public static String bare(String key) {
        return key.startsWith("+") ? key.substring(1) : key;
    }

    /** Sets a key to JSON data, whether or not the scenario has it. */
    public Draft set(String key, @Nullable Object data) {
        return with(key, Node.of(data));
    }

    /** Adds or replaces files. One named as an inline script is, {@code types.Boss.source}, replaces that script. */
    public Draft withFiles(Map<String, String> changed) {
        var files = new TreeMap<>(RequestParts.files(document.get("files"), limits));
        files.putAll(RequestParts.files(Node.of(changed), limits));
        return with(new KeyPath(List.of("files")), Node.of(files));
    }

    /** The document as it stands, with its overrides. */
    public Node document() {
        return document;
    }

    /** Reads every key and collects the files, or throws an {@link InputError} for the first fault. */
    public Scenario check() {
        return ScenarioReader.read(document, folder, limits);
    }

    private Draft with(String key, Node value) {
        Draft base = key.startsWith("tables.") ? withRowsFor(key) : this;
        return base.with(base.resolve(key, value.place()), value);
    }

    /** With the tables read that this key may reach into, as a cell or as a field. */
    private Draft withRowsFor(String key) {
        List<String> steps = KeyPath.parse(key).steps();
        Node read = document;
        for (String name : document.get("tables").entries().keySet()) {
            boolean cell = steps.size() > 2
                    && steps.get(0).equals("tables")
                    && steps.get(1).equals(name);
            if (cell || steps.contains("fields")) {
                read = new TableReader(new ScriptCollector(read.get("files"), Map.of(), folder, limits), folder, limits)
                        .read(read, name);
            }
        }
        return new Draft(read, folder, limits);
    }

    private Draft with(KeyPath path, Node value) {
        return new Draft(path.set(document, value), folder, limits);
    }

    /** Lets keys be spelled as a summary spells them. */
    private KeyPath resolve(String key, Place place) {
        KeyPath path = KeyPath.parse(key);
        List<String> steps = path.steps();
        if (steps.contains("") || steps.size() > limits.nesting()) {
            throw new InputError("'" + key + "' is not a path of keys, such as params.ways", "", place);
        }
        if (steps.size() > 2 && (path.first().equals("expect") || path.first().equals("files"))) {
            String rest = key.substring(key.indexOf('.') + 1);
            boolean bound = path.first().equals("expect") && (rest.endsWith(".min") || rest.endsWith(".max"));
            return new KeyPath(
                    bound
                            ? List.of("expect", rest.substring(0, rest.lastIndexOf('.')), steps.getLast())
                            : List.of(path.first(), rest));
        }
        if (steps.size() > 2 && path.first().equals("tables")) {
            return new TableRows(document.get("tables")).byIndex(key, place);
        }
        if (steps.size() > 3 && path.first().equals("pools") && ownsPool(steps.get(1), steps.get(2))) {
            return KeyPath.parse("types." + steps.get(1) + ".pools." + key.substring(key.indexOf('.', 6) + 1));
        }
        if (steps.size() > 2 && (path.first().equals("types") || path.first().equals("pools"))) {
            refuseUndeclared(path, place);
        }
        return path;
    }

    /** A key inside a misspelt type would otherwise declare a new type, and change nothing. */
    private void refuseUndeclared(KeyPath path, Place place) {
        Node declared = document.get(path.first());
        String name = path.steps().get(1);
        boolean pool = path.first().equals("pools");
        if (!declared.has(name) && !(pool && path.steps().get(2).equals("type"))) {
            throw new InputError(
                    Suggestion.unknown(
                            pool ? "pool" : "type", name, declared.entries().keySet()),
                    "",
                    place);
        }
    }

    private boolean ownsPool(String type, String pool) {
        return document.get("types").get(type).get("pools").has(pool);
    }
}
