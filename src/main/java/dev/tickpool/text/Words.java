package dev.tickpool.text;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How things are spelled wherever users see them: {@code PRE_PHYSICS} is {@code prePhysics}, and 2.0 is 2. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        var word = new StringBuilder();
        boolean capital = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                word.append(capital ? letter : Character.toLowerCase(letter));
            }
            capital = letter == '_';
        }
        return word.toString();
    }

    public static <E extends Enum<E>> List<String> all(Class<E> type) {
        return List.of(type.getEnumConstants()).stream().map(Words::of).toList();
    }

    public static <E extends Enum<E>> @Nullable E parse(Class<E> type, String word) {
        int index = all(type).indexOf(word);
        return index < 0 ? null : type.getEnumConstants()[index];
    }

    public static String number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    /** As {@code 1 seed} or {@code 3 seeds}. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The end of a message about a name that is not among these. */
    public static String choices(String plural, Collection<String> names) {
        return names.isEmpty() ? "" : cut("; the " + plural + " are " + String.join(", ", names), 500);
    }

    /** At most this many characters of the text, and an ellipsis if there was more. */
    public static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, length > 0 && Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length)
                + "…";
    }
}
