package dev.tickpool.job;

import dev.tickpool.scenario.document.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Results and reports as JSON. Their records' components are the field names that users and the queue see. */
public final class JobJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_LONG_FOR_INTS)
            .build();

    private JobJson() {}

    /** A record as JSON data, in a map that the caller may add to. */
    public static Map<String, @Nullable Object> data(Object record) {
        return MAPPER.convertValue(
                record, MAPPER.getTypeFactory().constructMapType(Map.class, String.class, Object.class));
    }

    public static String write(Object record) {
        return Json.text(data(record));
    }

    public static <T> T read(String json, Class<T> type) {
        return MAPPER.convertValue(Json.parse(json), type);
    }
}
