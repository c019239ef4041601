package dev.tickpool.scenario.module;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.util.regex.Pattern;

/**
 * A JSON file as an ordinary module. GraalJS takes a file either only with {@code with { type: "json" }} or only without
 * it, and projects are written both ways, so the attribute is taken out of the code that runs.
 */
public final class JsonModule {
    private static final String TYPE = "\\{\\s*+[\"']?type[\"']?\\s*+:\\s*+[\"']json[\"'][\\s,]*+}";
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "(?<=[\"'])\\s*+with\\s*+" + TYPE + "|\\{\\s*+with\\s*+:\\s*+" + TYPE + "[\\s,]*+}(?=\\s*+\\))");

    private JsonModule() {}

    /** It exports the whole as its default, and each key of an object by name, as bundlers do. */
    public static String code(String path, String json) {
        Node data = Documents.json(json, path, DocumentLimits.DEFAULT);
        var code = new StringBuilder("const data = JSON.parse(" + Json.text(json) + "); export default data;");
        int count = 0;
        for (String key : (data.isObject() ? data : Node.of(null)).entries().keySet()) {
            if (key.matches("[\\p{L}_$][\\p{L}\\d_$]*") && !key.equals("default")) {
                code.append("const _%1$s = data.%2$s; export { _%1$s as %2$s };".formatted(count++, key));
            }
        }
        return code.toString();
    }

    /** All else keeps its line and column. */
    public static String withoutAttributes(String code) {
        return code.contains("json")
                ? ATTRIBUTE.matcher(code).replaceAll(found -> found.group().replaceAll("[^\\n]", " "))
                : code;
    }
}
