package dev.tickpool.text;

import dev.tickpool.text.Value.Mapping;
import dev.tickpool.text.Value.Scalar;
import dev.tickpool.text.Value.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;

/** Gives each value that Jackson reads its place, which Jackson's own tree does not keep. */
record JsonReader(JsonParser parser, @Nullable String file, DocumentLimits limits) {
    static Value read(String text, @Nullable String file, DocumentLimits limits) {
        try (JsonParser parser = Json.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            return new JsonReader(parser, file, limits).document();
        } catch (JacksonException e) {
            throw new InputError("not valid JSON: " + Json.describe(e), "", place(file, e.getLocation()));
        }
    }

    private Value document() {
        Value root = parser.nextToken() == null ? new Scalar(Place.in(file), null) : value("", 1);
        if (parser.nextToken() != null) {
            throw new InputError("not valid JSON: more follows the end of the document", "", here());
        }
        return root;
    }

    private Value value(String path, int depth) {
        Place place = here();
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                limits.allowNesting(depth, place);
                var object = new Mapping(place, new LinkedHashMap<>());
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    Place keyPlace = here();
                    parser.nextToken();
                    object.add(
                            path, key, value(Node.pathTo(path, key), depth + 1).at(keyPlace));
                }
                yield object;
            }
            case START_ARRAY -> {
                limits.allowNesting(depth, place);
                var items = new ArrayList<Value>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(Node.pathTo(path, items.size()), depth + 1));
                }
                yield new Sequence(place, items);
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Scalar.number(parser.getNumberValue(), path, place);
            case VALUE_TRUE, VALUE_FALSE -> new Scalar(place, parser.getBooleanValue());
            case VALUE_STRING -> new Scalar(place, parser.getString());
            default -> new Scalar(place, null);
        };
    }

    private Place here() {
        return place(file, parser.currentTokenLocation());
    }

    private static Place place(@Nullable String file, @Nullable TokenStreamLocation location) {
        return location == null
                ? Place.in(file)
                : new Place(file, Math.max(0, location.getLineNr()), Math.max(0, location.getColumnNr()));
    }
}
