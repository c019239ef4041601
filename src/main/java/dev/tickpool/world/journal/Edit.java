package dev.tickpool.world.journal;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.scenario.RequestParts;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command that changes a world between two ticks.
 *
 * @param <R> what it tells the client
 */
public sealed interface Edit<R> extends JournalCommand {
    /** If this throws an {@code InputError} or a {@code Refusal}, nothing has changed. */
    R apply(Session session);

    /**
     * Gives true if the type is new.
     *
     * @param codeOnly a type that exists keeps all but its code
     */
    record PutType(String name, Node body, boolean codeOnly, DocumentLimits limits) implements Edit<Boolean> {
        @Override
        public Boolean apply(Session session) {
            RequestParts.TypeBody read = RequestParts.type(name, body, session.files(), session.tables(), limits);
            return session.putType(codeOnly ? session.withKnownSettings(read.type()) : read.type(), read.files());
        }
    }

    /** Gives true if the pool is new. */
    record DeclarePool(String name, Node body) implements Edit<Boolean> {
        @Override
        public Boolean apply(Session session) {
            return session.simulation().declarePool(RequestParts.pool(name, body));
        }
    }

    /** Gives null wherever a pool refused. That is journalled too, since the pool counts it. */
    record Spawn(Node body) implements Edit<List<@Nullable ActorReport>> {
        @Override
        public List<@Nullable ActorReport> apply(Session session) {
            return session.simulation().spawn(RequestParts.spawns(body));
        }
    }

    record Change(String actor, Node body) implements Edit<ActorReport> {
        @Override
        public ActorReport apply(Session session) {
            return session.simulation().change(actor, RequestParts.change(body));
        }
    }

    /** Calls a method of an actor, or of {@code actor.component}. */
    record Call(String actor, Node body) implements Edit<Call.Result> {
        /** What the method returned, as JSON data. */
        public record Result(@Nullable Object result) {}

        @Override
        public Result apply(Session session) {
            String method = body.keys("method", "args").get("method").text();
            List<?> arguments = body.get("args").items().stream()
                    .<@Nullable Object>map(Node::data)
                    .toList();
            return new Result(session.simulation().call(actor, method, arguments));
        }
    }

    record Release(String actor) implements Edit<Boolean> {
        @Override
        public Boolean apply(Session session) {
            session.simulation().release(actor);
            return true;
        }
    }

    /** Adds a prerequisite, or with {@code wanted} false removes it. */
    record Prerequisite(String dependent, String prerequisite, boolean wanted) implements Edit<Boolean> {
        @Override
        public Boolean apply(Session session) {
            if (wanted) {
                session.simulation().addPrerequisite(dependent, prerequisite);
            } else {
                session.simulation().removePrerequisite(dependent, prerequisite);
            }
            return true;
        }
    }
}
