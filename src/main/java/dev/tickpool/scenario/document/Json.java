package dev.tickpool.scenario.document;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Writes JSON data, and reads back what it wrote. A whole double has no {@code .0}, and NaN and infinities are null. */
public final class Json {
    /** Jackson's own limits are lifted, since {@link DocumentLimits} are checked in their place. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .build();

    private Json() {}

    /** On one line. */
    public static String text(@Nullable Object data) {
        return new String(bytes(data), StandardCharsets.UTF_8);
    }

    /** On one line, in UTF-8. */
    public static byte[] bytes(@Nullable Object data) {
        return write(data, ObjectWriteContext.empty());
    }

    /** Indented, with no final line break. */
    public static String pretty(@Nullable Object data) {
        return new String(write(data, new Indented()), StandardCharsets.UTF_8);
    }

    public static @Nullable Object parse(String json) {
        return Documents.json(json, null, DocumentLimits.NONE).data();
    }

    private static byte[] write(@Nullable Object data, ObjectWriteContext context) {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(context, bytes)) {
            write(data, json);
        }
        return bytes.toByteArray();
    }

    private static void write(@Nullable Object data, JsonGenerator json) {
        switch (data) {
            case null -> json.writeNull();
            case String text -> json.writeString(text);
            case Double number -> json.writeNumber(Double.isFinite(number) ? Numbers.text(number) : "null");
            case Long _, Integer _ -> json.writeNumber(((Number) data).longValue());
            case Boolean flag -> json.writeBoolean(flag);
            case Members members -> {
                json.writeStartObject();
                for (int index = 0; index < members.size(); index++) {
                    json.writeName(members.keyAt(index));
                    write(members.valueAt(index), json);
                }
                json.writeEndObject();
            }
            case Map<?, ?> map -> {
                json.writeStartObject();
                for (var entry : map.entrySet()) {
                    json.writeName(String.valueOf(entry.getKey()));
                    write(entry.getValue(), json);
                }
                json.writeEndObject();
            }
            case Collection<?> items -> {
                json.writeStartArray();
                for (Object item : items) {
                    write(item, json);
                }
                json.writeEndArray();
            }
            default -> throw new IllegalArgumentException("not JSON data: " + data.getClass());
        }
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            var indenter = new DefaultIndenter("  ", "\n");
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
        }
    }
}
