package dev.tickpool.script.host;

import dev.tickpool.text.Words;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes data for {@code JSON.parse}, keeping infinities, which JSON has no word for. */
public final class JsonText {
    private JsonText() {}

    public static String of(@Nullable Object data) {
        var text = new StringBuilder();
        write(data, text);
        return text.toString();
    }

    private static void write(@Nullable Object data, StringBuilder text) {
        switch (data) {
            case null -> text.append("null");
            case Number number -> text.append(numeral(number.doubleValue()));
            case Boolean flag -> text.append(flag);
            case Collection<?> list -> {
                String separator = "";
                text.append('[');
                for (Object item : list) {
                    write(item, text.append(separator));
                    separator = ",";
                }
                text.append(']');
            }
            case Map<?, ?> object -> {
                String separator = "";
                text.append('{');
                for (Map.Entry<?, ?> member : object.entrySet()) {
                    quote(String.valueOf(member.getKey()), text.append(separator));
                    write(member.getValue(), text.append(':'));
                    separator = ",";
                }
                text.append('}');
            }
            default -> quote(data.toString(), text);
        }
    }

    private static String numeral(double value) {
        if (Double.isInfinite(value)) {
            return value > 0 ? "1e999" : "-1e999";
        }
        return Double.isNaN(value) ? "null" : Words.number(value);
    }

    private static void quote(String string, StringBuilder text) {
        text.append('"');
        for (int i = 0; i < string.length(); i++) {
            char letter = string.charAt(i);
            if (letter < ' ' || letter == '"' || letter == '\\') {
                text.append("\\u").append(HexFormat.of().toHexDigits(letter));
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }
}
