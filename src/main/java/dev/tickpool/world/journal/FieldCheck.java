package dev.tickpool.world.journal;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.scenario.ActorPath;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import dev.tickpool.world.ActorFields;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a field that would read as null for ever. One that an actor only lacks so far, as a guard lacks {@code target}
 * until it sees someone, is let through if a script names it.
 *
 * @param type of the actors that are asked for; null if they may have any
 * @param path where the names are in the request, as {@code place}
 */
public record FieldCheck(Session session, @Nullable String type, String path, Place place) {
    /** The actors are read only if a name is in doubt. */
    public void require(ActorFields fields, Supplier<List<ActorReport>> actors) {
        for (String name : fields.names()) {
            String field = ActorFields.scriptField(name);
            if (field == null) {
                continue;
            }
            if (type != null && session.simulation().hasGetter(type, field)) {
                throw error("'" + field + "' is a getter of " + type
                        + ", and reading runs no script: keep the value in a field, or call a method");
            }
            if (!session.scriptNames().mention(field)) {
                requireOnSome(field, name, actors.get());
            }
        }
    }

    private void requireOnSome(String field, String name, List<ActorReport> actors) {
        var known = new TreeSet<>(session.declaredFields(type));
        actors.forEach(actor -> known.addAll(actor.state().keySet()));
        if (!known.contains(field) && !known.contains(name)) {
            known.addAll(ActorPath.KEYS);
            throw error(Suggestion.unknown("field", field, known));
        }
    }

    private InputError error(String reason) {
        return new InputError(reason, path, place);
    }
}
