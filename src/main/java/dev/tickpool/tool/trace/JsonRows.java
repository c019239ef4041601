package dev.tickpool.tool.trace;

import dev.tickpool.text.Decimals;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Place;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;

/** The rows of a trace in JSON Lines. */
final class JsonRows implements TraceRows {
    private final JsonParser parser;
    private final String[] cells = new String[TraceColumn.ALL.size()];
    private long line;

    JsonRows(Reader text) {
        parser = Json.MAPPER.createParser(text);
    }

    @Override
    public boolean next() {
        line = 0;
        try {
            JsonToken token = parser.nextToken();
            line = parser.currentTokenLocation().getLineNr();
            if (token == null) {
                return false;
            }
            if (token != JsonToken.START_OBJECT) {
                throw new InputError("each line must be a JSON object");
            }
            Arrays.fill(cells, "");
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                read(key);
            }
            return true;
        } catch (JacksonIOException failure) {
            throw new UncheckedIOException(failure.getCause());
        } catch (JacksonException failure) {
            line = line > 0 ? line : parser.currentLocation().getLineNr();
            throw new InputError("not valid JSON: " + Json.describe(failure), "", new Place(null, (int) line, 0));
        }
    }

    private void read(String key) {
        TraceColumn column = TraceColumn.named(key);
        JsonToken value = parser.nextToken();
        if (column == null || value == JsonToken.VALUE_NULL) {
            parser.skipChildren();
        } else if (value.isScalarValue()) {
            cells[column.ordinal()] = parser.getString().trim();
        } else {
            throw new InputError("'" + key + "' must be text or a number");
        }
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public String cell(TraceColumn column) {
        return cells[column.ordinal()];
    }

    @Override
    public boolean endsBy(TraceColumn column) {
        return false;
    }

    @Override
    public Decimals decimals() {
        return new Decimals(false);
    }
}
