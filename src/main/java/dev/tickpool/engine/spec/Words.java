package dev.tickpool.engine.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How enum constants are spelled wherever users see them: {@code PRE_PHYSICS} is {@code prePhysics}. */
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
}
