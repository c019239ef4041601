package dev.tickpool.text;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.type.TypeReference;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * Writes records and JSON data as users see them. A record's components are its keys, an enum is spelled as {@link
 * Words} has it, a whole double has no {@code .0}, and NaN and infinities are null.
 */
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

    /** The one mapper. */
    public static final JsonMapper MAPPER = JsonMapper.builder(FACTORY)
            .addModule(new SimpleModule()
                    .addSerializer(Double.class, new PlainNumber())
                    .addSerializer(double.class, new PlainNumber()))
            .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
            .enable(DeserializationFeature.USE_LONG_FOR_INTS)
            .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(new DefaultIndenter("  ", "\n")))
            .build();

    private Json() {}

    /** On one line. It goes through bytes, since only that writer escapes half of a surrogate pair. */
    public static String text(@Nullable Object value) {
        return new String(bytes(value), StandardCharsets.UTF_8);
    }

    /** On one line, in UTF-8. */
    public static byte[] bytes(@Nullable Object value) {
        return MAPPER.writeValueAsBytes(value);
    }

    /** Indented, with no final line break. */
    public static String pretty(@Nullable Object value) {
        return new String(MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value), StandardCharsets.UTF_8);
    }

    /** A record or a map as JSON data, for code that goes by its keys. */
    public static Map<String, @Nullable Object> data(Object value) {
        return MAPPER.readValue(bytes(value), new TypeReference<>() {});
    }

    /** What is wrong with some JSON, without Jackson's advice on its own settings, which users cannot reach. */
    public static String describe(JacksonException e) {
        return String.valueOf(e.getOriginalMessage())
                .replaceAll(
                        "(?s)( \\((start marker|for \\w+ starting|not recognized as one)|: enable `|, from `).*", "");
    }

    /** As JSON data. */
    public static @Nullable Object parse(String json) {
        return Documents.json(json, null, DocumentLimits.NONE).data();
    }

    private static final class PlainNumber extends ValueSerializer<Double> {
        @Override
        public void serialize(Double number, JsonGenerator json, SerializationContext context) {
            json.writeNumber(Double.isFinite(number) ? Numbers.text(number) : "null");
        }
    }
}
