package dev.tickpool.bulletml;

import dev.tickpool.bulletml.PatternCommand.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The labelled elements of one kind, and the references to them. It is filled only while a pattern is read. */
final class Labels<T> {
    private static final int LABELS_LISTED = 20;

    private final String kind;
    private final Map<String, Element> lastElements = new HashMap<>();
    private final Map<String, T> definitions = new HashMap<>();
    private final List<Reference> references = new ArrayList<>();

    Labels(String kind) {
        this.kind = kind;
    }

    /** Notes where an element starts. Of those that share a label, the last to start wins. */
    void open(Element element) {
        element.allowAttributes("label");
        String label = element.attributes().get("label");
        if (label != null) {
            lastElements.put(label, element);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two elements on one line may be equal, yet only one is the last.
    T define(Element element, T definition) {
        String label = element.attributes().get("label");
        if (label != null && lastElements.get(label) == element) {
            definitions.put(label, definition);
        }
        return definition;
    }

    Reference refer(Reference reference) {
        references.add(reference);
        return reference;
    }

    void checkReferences() {
        references.forEach(this::resolve);
    }

    T resolve(Reference reference) {
        T definition = definitions.get(reference.label());
        if (definition == null) {
            List<String> known = new TreeSet<>(definitions.keySet())
                    .stream().limit(LABELS_LISTED).map(Element::quoted).toList();
            throw reference
                    .tag()
                    .error("names " + Element.quoted(reference.label()) + ", but no <" + kind + "> has that label"
                            + (known.isEmpty() ? "" : "; there are " + String.join(", ", known)));
        }
        return definition;
    }
}
