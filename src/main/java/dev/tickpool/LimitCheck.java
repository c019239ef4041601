package dev.tickpool;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Suggestion;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.core.Conventions;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

/** Refuses a limit that is misspelt, unreadable or not above zero, in words for the user. */
final class LimitCheck extends AbstractBindHandler {
    private static final ConfigurationPropertyName LIMITS = ConfigurationPropertyName.of(Limits.PREFIX);

    LimitCheck(BindHandler parent) {
        super(parent);
    }

    /** Spring's own check for unknown names passes over the environment, where a container's settings are. */
    static void refuseUnknown(Environment environment) {
        List<String> known = Stream.of(Limits.class.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        Map<String, String> given = Binder.get(environment)
                .bind(LIMITS, Bindable.mapOf(String.class, String.class))
                .orElseGet(Map::of);
        for (String name : given.keySet()) {
            if (known.stream().noneMatch(name.replaceAll("[-._]", "")::equalsIgnoreCase)) {
                throw new InputError(LIMITS + ": " + Suggestion.unknown("limit", name, known));
            }
        }
    }

    @Override
    public @Nullable Object onSuccess(
            ConfigurationPropertyName name, Bindable<?> target, BindContext context, Object value) {
        boolean positive = switch (value) {
            case Number count -> count.longValue() > 0;
            case DataSize size -> size.toBytes() > 0;
            case Duration time -> time.isPositive();
            default -> true;
        };
        if (!positive && LIMITS.isParentOf(name)) {
            throw new IllegalArgumentException("not above zero");
        }
        return super.onSuccess(name, target, context, value);
    }

    @Override
    public @Nullable Object onFailure(
            ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception error) throws Exception {
        ConfigurationProperty given = context.getConfigurationProperty();
        if (given == null || !LIMITS.isParentOf(name)) {
            return super.onFailure(name, target, context, error);
        }
        Class<?> type = target.getType().toClass();
        String expected = type == Duration.class
                ? "a time such as 500ms or 5s"
                : type == DataSize.class ? "a size such as 256MB" : "a whole number above 0";
        throw new InputError(Conventions.attributeNameToPropertyName(name.toString()) + ": expected " + expected
                + ", but found '" + given.getValue() + "'");
    }
}
