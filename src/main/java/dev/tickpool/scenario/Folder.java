package dev.tickpool.scenario;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The files beside a scenario. It keeps what it read, so an edit during a sweep cannot change the later runs. */
final class Folder {
    private final FileSource source;
    private final Path typed;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<TableReader.Request, Node> tables = new HashMap<>();
    private final Map<List<String>, Map<String, String>> imports = new HashMap<>();
    private final Map<String, Optional<String>> links = new HashMap<>();
    private final Set<String> pathsRead = new TreeSet<>();

    Folder(FileSource source, Path typed) {
        this.source = source;
        this.typed = typed;
    }

    /** Null if there is no such file. */
    synchronized @Nullable String text(String path) {
        String text = texts.get(path);
        byte[] bytes = text == null ? bytes(path) : null;
        if (bytes != null) {
            String name = typed.resolveSibling(path).toString();
            text = path.toLowerCase(Locale.ROOT).endsWith(".xml")
                    ? Text.decodeXml(bytes, name)
                    : Text.decode(bytes, name);
            texts.put(path, text);
        }
        return text;
    }

    /** Null if there is no such file. */
    synchronized byte @Nullable [] bytes(String path) {
        byte[] bytes = source.bytes(path);
        if (bytes != null) {
            pathsRead.add(path);
        }
        return bytes;
    }

    /** Where a linked file or folder leads; null if it is no link. */
    synchronized @Nullable String link(String path) {
        return links.computeIfAbsent(path, _ -> Optional.ofNullable(source.link(path)))
                .orElse(null);
    }

    synchronized Node table(TableReader.Request request, Supplier<Node> read) {
        return tables.computeIfAbsent(request, _ -> read.get());
    }

    /** The files that a script brings along. A package has hundreds, and a sweep asks once for each combination. */
    synchronized Map<String, String> imports(String path, String text, Supplier<Map<String, String>> search) {
        return imports.computeIfAbsent(List.of(path, text), _ -> search.get());
    }

    synchronized List<String> pathsRead() {
        return List.copyOf(pathsRead);
    }

    static byte[] bytes(Path file, String name, String limit, int most) {
        Place place = Place.in(name);
        if (Files.isDirectory(file)) {
            throw new InputError("this is a folder; name the scenario file in it", "", place);
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(most);
            if (in.read() >= 0) {
                throw InputError.limit(limit, most, "the file is too big", "", place);
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new InputError("there is no such file", "", place);
        } catch (AccessDeniedException e) {
            throw new InputError("permission to read it is denied", "", place);
        } catch (IOException e) {
            throw new InputError("cannot be read: " + e.getMessage(), "", place);
        }
    }
}
