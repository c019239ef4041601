package dev.tickpool.script.graal.taps;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stands in a syntax tree for the expression that it holds, and tells the running world's {@link Witness} of it. */
abstract sealed class Tap extends JavaScriptNode {
    @Child
    JavaScriptNode expression;

    Tap(JavaScriptNode expression) {
        this.expression = expression;
    }

    final Witness witness() {
        return getRealm().getEmbedderData() instanceof Witness witness ? witness : Witness.NONE;
    }

    /** Error messages quote it. */
    @Override
    public final @Nullable String expressionToString() {
        return expression.expressionToString();
    }

    /** Acts on the expression's value. */
    static final class After extends Tap {
        interface Action {
            void on(Witness witness, MaterializedFrame frame, Object value);
        }

        private final Action action;

        After(JavaScriptNode expression, Action action) {
            super(expression);
            this.action = action;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object value = expression.execute(frame);
            act(frame.materialize(), value);
            return value;
        }

        @TruffleBoundary
        private void act(MaterializedFrame frame, Object value) {
            action.on(witness(), frame, value);
        }

        @Override
        protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
            return new After(cloneUninitialized(expression, tags), action);
        }
    }

    /** Acts before the expression, and after it however it ends. */
    static final class Around extends Tap {
        interface Entry {
            void on(Witness witness, MaterializedFrame frame);
        }

        private final Entry entry;
        private final Consumer<Witness> exit;

        Around(JavaScriptNode expression, Entry entry, Consumer<Witness> exit) {
            super(expression);
            this.exit = exit;
            this.entry = entry;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            enter(frame.materialize());
            try {
                return expression.execute(frame);
            } finally {
                leave();
            }
        }

        @TruffleBoundary
        private void enter(MaterializedFrame frame) {
            entry.on(witness(), frame);
        }

        @TruffleBoundary
        private void leave() {
            exit.accept(witness());
        }

        @Override
        protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
            return new Around(cloneUninitialized(expression, tags), entry, exit);
        }
    }

    /** Carries a value from one tap to a later one of the same expression, in the frame, as calls may come between. */
    static final class Operand {
        private int slot = -1;

        void put(MaterializedFrame frame, Object value) {
            frame.setAuxiliarySlot(slot(frame), value);
        }

        Object get(MaterializedFrame frame) {
            return frame.getAuxiliarySlot(slot(frame));
        }

        private int slot(MaterializedFrame frame) {
            if (slot < 0) {
                slot = frame.getFrameDescriptor().findOrAddAuxiliarySlot(this);
            }
            return slot;
        }
    }
}
