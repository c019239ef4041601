package dev.tickpool.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.report.Event;
import org.jspecify.annotations.Nullable;

/** An event, with only the members that its kind has. */
@JsonInclude(Include.NON_NULL)
record EventAnswer(
        long sequence,
        long tick,
        Event.Kind kind,
        @JsonInclude(Include.NON_DEFAULT) long actor,
        @JsonInclude(Include.NON_DEFAULT) long other,
        @Nullable String type,
        @Nullable String otherType,
        @Nullable String pool,
        @Nullable String text,
        @Nullable ReturnCause cause,
        @Nullable Double x,
        @Nullable Double y) {

    static EventAnswer of(Event event) {
        boolean placed = event.kind() == Event.Kind.RETURN;
        return new EventAnswer(
                event.sequence(),
                event.tick(),
                event.kind(),
                event.actor(),
                event.other(),
                event.type(),
                event.otherType(),
                event.pool(),
                event.text(),
                event.cause(),
                placed ? event.x() : null,
                placed ? event.y() : null);
    }
}
