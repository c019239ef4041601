package dev.tickpool.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads names out of {@code tickpool.d.ts}, which has one member on each line. */
final class Typings {
    private final String text = Files.readString(Path.of("scripts/tickpool.d.ts"));

    Typings() throws IOException {}

    /** Its own and inherited members, but for the optional methods, which are hooks. */
    List<String> members(String type) {
        return all("(?m)^ +(?:readonly )?(\\w+)(?:\\??:|[(<])", body(type));
    }

    List<String> writable(String type) {
        return all("(?m)^ +(\\w+):", body(type));
    }

    List<String> hooks(String type) {
        return all("(?m)^ +(\\w+)\\?\\(", body(type));
    }

    /** The words of a union of texts. */
    List<String> words(String type) {
        return all("\"(\\w+)\"", all("(?s)type " + type + " =(.*?);", text).getFirst());
    }

    /** Those that exist at run time. */
    List<String> exports(String module) {
        String body =
                all("(?s)declare module \"" + module + "\" \\{(.*?)\n}", text).getFirst();
        return all("export (?:class|const|function) (\\w+)", body);
    }

    private String body(String type) {
        var block = Pattern.compile("(?sm)^( *)[a-z ]*(?:class|interface) " + type
                        + "(?:<[^>]*>)?(?: extends (\\w+))? \\{(.*?)^\\1}")
                .matcher(text);
        if (!block.find()) {
            throw new AssertionError("The typings have no " + type);
        }
        return block.group(3) + (block.group(2) == null ? "" : body(block.group(2)));
    }

    private static List<String> all(String regex, String within) {
        return Pattern.compile(regex)
                .matcher(within)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
