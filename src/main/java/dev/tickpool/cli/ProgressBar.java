package dev.tickpool.cli;

import dev.tickpool.job.Progress;
import java.io.PrintWriter;
import java.time.Duration;

/** On a terminal it is redrawn in place. A log gets a line now and then, and one at the end. */
final class ProgressBar implements Progress {
    private static final int WIDTH = 30;

    private final PrintWriter err;
    private final boolean inPlace;
    private final Duration pause;
    private long startNanos;
    private Duration drawnAt = Duration.ZERO;
    private Duration firstAt = Duration.ZERO;

    ProgressBar(Caller caller) {
        err = caller.err();
        inPlace = caller.interactive();
        pause = inPlace ? Duration.ofMillis(100) : Duration.ofSeconds(10);
    }

    @Override
    public void show(int done, int total, String unitName) {
        if (done == 0) {
            startNanos = System.nanoTime();
            drawnAt = Duration.ZERO;
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        firstAt = done == 1 ? elapsed : firstAt;
        if (done != total && (done == 0 ? !inPlace : elapsed.minus(drawnAt).compareTo(pause) < 0)) {
            return;
        }
        drawnAt = elapsed;
        int filled = (int) ((long) WIDTH * done / Math.max(total, 1));
        // The first result also waits for the scripts to load, so the pace is measured from there.
        String time = done == total
                ? " in " + clock(elapsed)
                : done < 2
                        ? ""
                        : ", "
                                + clock(elapsed.minus(firstAt)
                                        .dividedBy(done - 1L)
                                        .multipliedBy(total - done)) + " left";
        String line = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total + " " + unitName
                + time;
        // An unfinished bar leaves the cursor at its start, so that whatever comes next is printed over it.
        err.print(inPlace ? "\033[K" + line + (done == total ? "\n" : "\r") : line + "\n");
        err.flush();
    }

    private static String clock(Duration time) {
        return time.toMinutes() + (time.toSecondsPart() < 10 ? ":0" : ":") + time.toSecondsPart();
    }
}
