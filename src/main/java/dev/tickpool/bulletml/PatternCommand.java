package dev.tickpool.bulletml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an action can hold. Each record is the element of the same name. */
sealed interface PatternCommand {
    Tag tag();

    record Action(Tag tag, List<PatternCommand> commands) implements PatternCommand {}

    record ActionRef(Tag tag, Reference reference) implements PatternCommand {}

    /** The body is actions and references to actions, which each pass plays in order. */
    record Repeat(Tag tag, Amount times, List<PatternCommand> body) implements PatternCommand {}

    record Fire(
            Tag tag, @Nullable Amount direction, @Nullable Amount speed, Shot shot) implements PatternCommand {}

    record FireRef(Tag tag, Reference reference) implements PatternCommand {}

    record Wait(Tag tag, Amount frames) implements PatternCommand {}

    record ChangeDirection(Tag tag, Amount direction, Amount term) implements PatternCommand {}

    record ChangeSpeed(Tag tag, Amount speed, Amount term) implements PatternCommand {}

    record Accel(
            Tag tag, @Nullable Amount horizontal, @Nullable Amount vertical, Amount term) implements PatternCommand {}

    record Vanish(Tag tag) implements PatternCommand {}

    /** What a fire fires. */
    sealed interface Shot {}

    /** The actions are in the order in which they run. */
    record Bullet(@Nullable Amount direction, @Nullable Amount speed, List<PatternCommand> actions) implements Shot {}

    record BulletRef(Reference reference) implements Shot {}

    /** The label of an action, a fire or a bullet, with the values for its {@code $1}, {@code $2} and so on. */
    record Reference(Tag tag, String label, List<Amount> parameters) {}
}
