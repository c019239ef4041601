package dev.tickpool.scenario;

import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path such as {@code actors.boss.state.hp}.
 *
 * @param actor a name, which may have dots, or an id
 * @param inside it starts with one of the {@link #KEYS}
 */
public record ActorPath(String actor, KeyPath inside) {
    static final String START = "actors";

    /** The members of an actor, as REST gives it. */
    public static final List<String> KEYS = List.of(
            "id",
            "name",
            "type",
            "pool",
            "poolIndex",
            "active",
            "spawnTick",
            "x",
            "y",
            "z",
            "vx",
            "vy",
            "vz",
            "angle",
            "speed",
            "lifeSpan",
            "collisionEnabled",
            "tick",
            "state",
            "components");

    /** Null if the path leads to no member of an actor. */
    static @Nullable ActorPath of(KeyPath path) {
        if (path.first().equals(START)) {
            for (int member = 2; member < path.steps().size(); member++) {
                if (KEYS.contains(path.steps().get(member))) {
                    return new ActorPath(path.after(1).key(member - 1), path.after(member));
                }
            }
        }
        return null;
    }

    /** Refuses a path that starts with {@code actors} and can never be read. An error is put at {@code where}. */
    static void check(String written, KeyPath path, Node where) {
        // For --set, actors[1] is the scenario's second actor. Here it would be the one with the id 1.
        if (written.startsWith(START + "[")) {
            throw where.error("an actor goes by its name or its id, as in actors.boss.x");
        }
        if (path.steps().size() < 3) {
            throw where.error("write the whole path as one key, such as actors.boss.x or actors.boss.state.hp");
        }
        if (of(path) == null) {
            throw where.error(unknownMember(path));
        }
    }

    /** Says that the step after the actor's name is no member. */
    static String unknownMember(KeyPath path) {
        String member = path.steps().get(2);
        KeyPath inside = path.after(2);
        String nearest = Suggestion.nearest(member, KEYS);
        String inState = path.key(2) + ".state." + inside.key(inside.steps().size());
        return "an actor has no '" + member + "'; " + (nearest == null ? "" : "did you mean '" + nearest + "'? ")
                + (nearest == null ? "a" : "A") + " script's field is written " + inState;
    }
}
