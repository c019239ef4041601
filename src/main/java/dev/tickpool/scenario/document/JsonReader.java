package dev.tickpool.scenario.document;

import dev.tickpool.scenario.document.Value.Scalar;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;

/** Reads one JSON document from Jackson's tokens, which is many times quicker than reading it as YAML. */
final class JsonReader {
    private JsonReader() {}

    static Value read(String text, @Nullable String file, DocumentLimits limits) {
        var tree = new Tree(file, limits);
        try (JsonParser parser = Json.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            boolean started = false;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                Place place = place(file, parser.currentTokenLocation());
                if (started && tree.depth() == 0) {
                    throw new InputError("not valid JSON: more follows the end of the document", "", place);
                }
                started = true;
                switch (token) {
                    case START_OBJECT, START_ARRAY -> tree.begin(token == JsonToken.START_OBJECT, place);
                    case END_OBJECT, END_ARRAY -> tree.add(tree.end());
                    case PROPERTY_NAME -> tree.key(parser.currentName(), place);
                    case VALUE_STRING -> tree.add(new Scalar(place, parser.getString()));
                    default -> tree.add(new Scalar(place, CoreSchema.resolve(parser.getString())));
                }
            }
            return tree.root();
        } catch (JacksonException e) {
            throw tree.error("not valid JSON: " + describe(e), place(file, e.getLocation()));
        }
    }

    /** Without Jackson's advice on its own settings, which users cannot reach. */
    private static String describe(JacksonException e) {
        return String.valueOf(e.getOriginalMessage())
                .replaceAll(
                        "(?s)( \\((start marker|for \\w+ starting|not recognized as one)|: enable `|, from `).*", "");
    }

    private static Place place(@Nullable String file, @Nullable TokenStreamLocation location) {
        return location == null
                ? Place.in(file)
                : new Place(file, Math.max(0, location.getLineNr()), Math.max(0, location.getColumnNr()));
    }
}
