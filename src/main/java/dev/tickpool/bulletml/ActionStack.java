package dev.tickpool.bulletml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@link ActionThread}'s place in its actions and repeats. A block is left as its last command is taken, so an
 * action that ends by calling itself runs for ever in the same memory.
 */
final class ActionStack {
    private static final int MAX_DEPTH = 100_000;

    private static final class Block {
        final List<PatternCommand> commands;
        final double[] parameters;
        final @Nullable Block caller;
        int passesLeft;
        int next;

        Block(List<PatternCommand> commands, int passes, double[] parameters, @Nullable Block caller) {
            this.commands = commands;
            this.passesLeft = passes;
            this.parameters = parameters;
            this.caller = caller;
        }
    }

    private @Nullable Block top;
    private int depth;

    boolean isEmpty() {
        return top == null;
    }

    /** Makes these commands the next to run, for at least one pass. */
    void enter(Tag tag, List<PatternCommand> commands, int passes, double[] parameters) {
        if (commands.isEmpty()) {
            return;
        }
        if (++depth > MAX_DEPTH) {
            throw tag.error("is inside " + MAX_DEPTH + " unfinished actions; look for endless recursion");
        }
        top = new Block(commands, passes, parameters, top);
    }

    /** The parameters of the command that comes next. */
    double[] parameters() {
        return current().parameters;
    }

    PatternCommand take() {
        Block block = current();
        PatternCommand command = block.commands.get(block.next++);
        if (block.next == block.commands.size()) {
            block.next = 0;
            if (block.passesLeft-- <= 1) {
                top = block.caller;
                depth--;
            }
        }
        return command;
    }

    private Block current() {
        if (top == null) {
            throw new IllegalStateException("No command is left");
        }
        return top;
    }
}
