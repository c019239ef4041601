package dev.tickpool.script.graal;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the script frames under way on this thread, without making an error to carry them. */
public final class CallStack {
    /** Where a frame stands; {@code line} and {@code column} count from 1. */
    public record Call(String path, int line, int column) {
        public static Call at(SourceSection section) {
            return new Call(section.getSource().getPath(), section.getStartLine(), section.getStartColumn());
        }
    }

    /** A call under way, and the function that makes it. */
    public record Frame(String function, Call call) {}

    private CallStack() {}

    /** The innermost call that is made from a module with such a path, if there is one. */
    public static @Nullable Call innermost(Predicate<String> paths) {
        return Truffle.getRuntime().<@Nullable Call>iterateFrames(frame -> callOf(frame, paths));
    }

    /** The calls that are made from such modules, innermost first, up to a number. */
    public static List<Frame> all(Predicate<String> paths, int most) {
        var frames = new ArrayList<Frame>();
        Truffle.getRuntime().<@Nullable Object>iterateFrames(frame -> {
            Call call = callOf(frame, paths);
            if (call != null) {
                frames.add(
                        new Frame(functionName(frame.getCallNode().getRootNode().getName()), call));
            }
            return frames.size() < most ? null : frames;
        });
        return frames;
    }

    /** GraalJS's own names for functions that have none start with a colon. */
    public static String functionName(@Nullable String name) {
        return name == null || name.isEmpty() || name.startsWith(":") || name.equals(ModuleSource.COMMON_JS_FUNCTION)
                ? "<anonymous>"
                : name;
    }

    private static @Nullable Call callOf(FrameInstance frame, Predicate<String> paths) {
        Node call = frame.getCallNode();
        SourceSection section = call == null ? null : call.getEncapsulatingSourceSection();
        String path = section == null ? null : section.getSource().getPath();
        return section == null || path == null || !paths.test(path) ? null : Call.at(section);
    }
}
