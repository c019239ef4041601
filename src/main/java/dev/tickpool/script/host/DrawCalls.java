package dev.tickpool.script.host;

import dev.tickpool.engine.record.Drawings;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;
import java.util.Arrays;

/** What {@code world.draw} hands over. The runtime has checked it, as it must also do where nothing is kept. */
record DrawCalls(Drawings drawings) {
    private static final int FIRST_NUMBER = 5;

    Calls forRuntime() {
        return new Calls()
                .function("areKept", _ -> drawings.areKept())
                .action("add", this::add)
                .action("drop", _ -> drawings.drop());
    }

    private void add(Arguments in) {
        double[] numbers = new double[in.count() - FIRST_NUMBER];
        Arrays.setAll(numbers, i -> in.number(FIRST_NUMBER + i));
        var options = new Drawings.Options(in.text(1), in.textOrNull(2, "a drawing's color"), in.number(3));
        drawings.add(in.text(0), options, in.textOrNull(4, "a drawing's text"), numbers);
    }
}
