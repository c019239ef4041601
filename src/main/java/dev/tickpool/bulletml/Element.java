package dev.tickpool.bulletml;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Text;
import dev.tickpool.text.XmlElement;
import dev.tickpool.text.XmlReader;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An XML element, with the checks of its shape.
 *
 * @param text its own text, without that of its children
 */
record Element(Tag tag, Map<String, String> attributes, String text, List<Element> children) {
    static Element read(String file, String text) {
        if (Text.clean(text).isBlank()) {
            throw new PatternError(file, 1, "the file is empty; a pattern starts with <bulletml>");
        }
        try {
            return of(XmlReader.read(file, text), file);
        } catch (InputError error) {
            throw new PatternError(file, error.line(), error.reason());
        }
    }

    private static Element of(XmlElement element, String file) {
        return new Element(
                new Tag(element.name(), file, element.place().line()),
                element.attributes(),
                element.text(),
                element.children().stream().map(child -> of(child, file)).toList());
    }

    String name() {
        return tag.name();
    }

    void allowAttributes(String... names) {
        for (String attribute : attributes.keySet()) {
            if (!List.of(names).contains(attribute)) {
                String known = names.length == 0 ? "" : "; it takes '" + String.join("', '", names) + "'";
                throw tag.error("has no attribute '" + attribute + "'" + known);
            }
        }
    }

    /** Allows these elements inside it, and no text. */
    void allowChildren(String... names) {
        String known = "<" + String.join(">, <", names) + ">";
        if (!text.isBlank()) {
            throw tag.error("cannot hold the text " + quoted(text) + "; it takes " + known);
        }
        for (Element child : children) {
            if (!List.of(names).contains(child.name())) {
                throw child.tag.error("cannot be inside " + tag + ", which takes " + known);
            }
        }
    }

    void allowOnlyText() {
        if (!children.isEmpty()) {
            throw children.getFirst().tag.error("cannot be inside " + tag + ", which takes no elements");
        }
    }

    List<Element> all(String... names) {
        return children.stream()
                .filter(child -> List.of(names).contains(child.name()))
                .toList();
    }

    /** The only child that has one of these names, if there is one. */
    @Nullable
    Element optional(String... names) {
        List<Element> found = all(names);
        if (found.size() > 1) {
            throw found.get(1).tag.error("is one too many: " + tag + " takes one " + either(names));
        }
        return found.isEmpty() ? null : found.getFirst();
    }

    Element required(String... names) {
        Element found = optional(names);
        if (found == null) {
            throw lacks(names);
        }
        return found;
    }

    /** The children that have one of these names, of which there must be one at least. */
    List<Element> some(String... names) {
        List<Element> found = all(names);
        if (found.isEmpty()) {
            throw lacks(names);
        }
        return found;
    }

    private PatternError lacks(String... names) {
        return tag.error("needs " + either(names) + " inside it");
    }

    /** The start of a text, on one line, for a message. */
    static String quoted(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return "'" + (line.length() > 60 ? line.substring(0, 60) + "..." : line) + "'";
    }

    private static String either(String... names) {
        return "<" + String.join("> or <", names) + ">";
    }
}
