package dev.tickpool.test;

import static org.assertj.core.api.Assertions.fail;

import dev.tickpool.text.Json;
import java.util.Collections;
import org.assertj.core.api.AssertProvider;
import org.assertj.core.api.ObjectAssert;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/**
 * A value in a world, which is read anew each time. Give it to AssertJ's {@code assertThat}, whose failure then names the
 * tick, or make a condition of it.
 *
 * @param <T> what it is read as
 */
public final class Reading<T> implements AssertProvider<ObjectAssert<T>> {
    /** The value at one tick, with words for it. */
    record Sample<T>(@Nullable T value, String description) {}

    private final WorldHandle world;
    private final String path;
    private final String label;
    private final Class<T> type;

    Reading(WorldHandle world, String path, String label, Class<T> type) {
        this.world = world;
        this.path = path;
        this.label = label;
        this.type = type;
    }

    /** As it is now. It fails if there is nothing at the path, as when its actor has been returned. */
    public @Nullable T get() {
        return sample().value();
    }

    /** For text, a number, a flag or null. */
    public WorldCondition is(@Nullable T expected) {
        return condition(expected, "is " + Json.text(expected));
    }

    @Override
    public ObjectAssert<T> assertThat() {
        Sample<T> sample = sample();
        return new ObjectAssert<T>(sample.value()).as("%s", sample.description());
    }

    WorldCondition condition(@Nullable Object expected, String words) {
        return new WorldCondition(Collections.singletonMap(path, expected), label + " " + words);
    }

    /** Asks whether the value is null, since the answer has it if it is not. So a path means what it does in a condition. */
    Sample<T> sample() {
        JsonNode answer = world.look(Collections.singletonMap(path, null));
        long tick = answer.path("tick").longValue();
        JsonNode outcome = answer.at("/unmet/0");
        String why = WorldHandle.whyUnreadable(outcome);
        if (why != null) {
            fail("[tick %d] %s cannot be read: %s", tick, label, why);
        }
        T value = outcome.isMissingNode() ? null : convert(outcome.path("actual"), type, tick, label);
        return new Sample<>(value, "tick " + tick + ": " + label);
    }

    /** It fails rather than pass 7 off as "7", or 1.5 as 1. */
    static <V> V convert(JsonNode value, Class<V> type, long tick, String label) {
        boolean fits = (type != String.class || value.isString())
                && (type != Boolean.class || value.isBoolean())
                && (!Number.class.isAssignableFrom(type) || value.isNumber());
        String why = "";
        try {
            if (fits) {
                return Json.MAPPER
                        .readerFor(type)
                        .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                        .readValue(value);
            }
        } catch (JacksonException e) {
            why = ": " + Json.describe(e);
        }
        return fail("[tick %d] %s is %s, which is no %s%s", tick, label, Json.text(value), type.getSimpleName(), why);
    }
}
