package dev.tickpool.tool.tune;

import dev.tickpool.tool.kit.Share;
import dev.tickpool.tool.tune.Response.Bracket;
import dev.tickpool.tool.tune.Response.Point;
import dev.tickpool.tool.tune.Response.Slope;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Scans a range, closes in on where the target is crossed, and confirms the value that it finds there. */
final class Search {
    /** So many runs at each of these indices. */
    record Order(List<Long> indices, int runs) {}

    /** Plays orders, each run with a seed that no other has had. */
    interface Player {
        /** A point for each index. */
        List<Point> play(Order order, boolean confirming);
    }

    /** How a search ends. */
    sealed interface Answer {}

    /**
     * @param onTarget false if the response leaps over the target, so that the best value misses it
     * @param tolerance how far off the target the confirmed result may be, beyond what chance explains */
    record Crossing(Bracket bracket, Point confirmed, boolean onTarget, double tolerance) implements Answer {}

    record OutOfReach() implements Answer {}

    record NotMonotonic(Slope rise, Slope fall) implements Answer {}

    private static final int SCAN_STEPS = 8;
    private static final int SCAN_RUNS = 24;
    /** A slope of this many standard errors against the trend earns more runs. */
    private static final double SUSPICIOUS = 1.75;

    private static final int SECOND_LOOKS = 3;
    private static final int SECOND_LOOK_RUNS = 64;
    private static final int MOST_ROUNDS = 40;
    private static final int MOST_CONFIRMATIONS = 3;
    /** Gives a mean to a tenth of its standard deviation, as ±5 points does for a share. */
    private static final int USUAL_RUNS = 385;

    private static final int LEAST_RUNS = 32;
    private static final int MOST_RUNS = 40_000;

    private final long last;
    private final Target target;
    private final Player player;
    private final Response response;
    private Bracket bracket;

    /** @param last the range's highest index */
    Search(long last, Target target, Player player) {
        this.last = last;
        this.target = target;
        this.player = player;
        response = new Response(target.value());
        bracket = new Bracket(0, last, true, false);
    }

    /** The first order, which depends on no result. */
    static Order scan(long last) {
        return new Order(evenly(last, SCAN_STEPS), SCAN_RUNS);
    }

    List<Point> points() {
        return response.points();
    }

    Answer solve(List<Point> scanned) {
        learn(scanned);
        if (bracket.outside()) {
            // The target may yet be reached between two of the scan's values.
            var between = evenly(last, 2 * SCAN_STEPS).stream()
                    .filter(index -> response.within(index, index).isEmpty());
            play(new Order(between.toList(), SCAN_RUNS));
        }
        lookAgainAtReversals();
        for (int round = 0; round < MOST_ROUNDS && reversal() == null && !bracket.outside() && !isSettled(); round++) {
            List<Long> indices = across(bracket);
            play(new Order(indices, Math.max(Math.ceilDiv(runsToConfirm() / 3, indices.size()), 8)));
        }
        Answer reversal = reversal();
        return reversal != null ? reversal : bracket.outside() ? new OutOfReach() : confirm();
    }

    private void lookAgainAtReversals() {
        for (int look = 0; look < SECOND_LOOKS && reversal() == null; look++) {
            Slope rise = response.steepest(1, tolerance());
            Slope fall = response.steepest(-1, tolerance());
            if (rise == null || fall == null || Math.min(rise.errors(), fall.errors()) < SUSPICIOUS) {
                return;
            }
            Slope doubtful = rise.errors() < fall.errors() ? rise : fall;
            play(new Order(List.of(doubtful.from().index(), doubtful.to().index()), SECOND_LOOK_RUNS));
        }
    }

    private @Nullable NotMonotonic reversal() {
        Slope rise = response.steepest(1, tolerance());
        Slope fall = response.steepest(-1, tolerance());
        return (rise != null && fall != null && response.isSure(rise) && response.isSure(fall))
                ? new NotMonotonic(rise, fall)
                : null;
    }

    /** Whether to stop closing in: the interval has more runs than the confirmation will, or is one sure step wide. */
    private boolean isSettled() {
        List<Point> near = response.within(bracket.low(), bracket.high());
        boolean isCertain = bracket.high() - bracket.low() <= 1
                && near.stream().allMatch(point -> point.squares() == 0 && point.runs() >= LEAST_RUNS);
        return isCertain || near.stream().mapToInt(Point::runs).sum() >= 3 * runsToConfirm() / 2;
    }

    /** If the fresh runs miss the target, they are added to the search, which then tries its new best value. */
    private Answer confirm() {
        for (int attempt = 1; ; attempt++) {
            long index = response.estimate(bracket);
            Point confirmed = player.play(new Order(List.of(index), runsToConfirm()), true)
                    .getFirst();
            learn(List.of(confirmed));
            double miss = Math.abs(confirmed.mean() - target.value());
            double margin = Share.Z * Math.sqrt(confirmed.squares() / (confirmed.runs() - 1) / confirmed.runs());
            boolean isLast = attempt == MOST_CONFIRMATIONS || bracket.outside() || response.estimate(bracket) == index;
            if (miss <= Math.max(margin, tolerance()) || isLast) {
                boolean onTarget = miss <= margin + tolerance();
                var around = new Bracket(
                        Math.min(bracket.low(), index), Math.max(bracket.high(), index), bracket.open(), false);
                return bracket.outside() && miss > tolerance()
                        ? new OutOfReach()
                        : new Crossing(around, confirmed, onTarget, tolerance());
            }
        }
    }

    private void play(Order order) {
        if (!order.indices().isEmpty()) {
            learn(player.play(order, false));
        }
    }

    private void learn(List<Point> points) {
        points.forEach(response::add);
        // The variance is measured inside the bracket, so the first pass moves the bracket and the second uses that.
        bracket = response.bracket(variance());
        bracket = response.bracket(variance());
    }

    /** Of one run's result, near the target. */
    private double variance() {
        if (target.isShare()) {
            return target.value() * (1 - target.value());
        }
        List<Point> near = response.within(bracket.low(), bracket.high());
        return near.stream().mapToDouble(Point::squares).sum()
                / near.stream().mapToInt(point -> point.runs() - 1).sum();
    }

    private int runsToConfirm() {
        Double precision = target.precision();
        if (precision == null) {
            return USUAL_RUNS;
        }
        double widest = target.isShare() ? 0.25 : variance();
        return (int) Math.clamp(Math.ceil(Share.Z * Share.Z * widest / (precision * precision)), LEAST_RUNS, MOST_RUNS);
    }

    /** A difference of results that does not matter. */
    private double tolerance() {
        Double precision = target.precision();
        return precision != null ? precision : Math.max(0.02 * Math.abs(target.value()), 0.01 * response.span());
    }

    private static List<Long> evenly(long last, int steps) {
        return LongStream.rangeClosed(0, steps)
                .map(step -> Math.round((double) last * step / steps))
                .distinct()
                .boxed()
                .toList();
    }

    /** Its ends, and a few between. Those are multiples of a power of two, so that later rounds come back to them. */
    private static List<Long> across(Bracket bracket) {
        long step = Math.max(Long.highestOneBit((bracket.high() - bracket.low()) / 8), 1);
        var between = LongStream.iterate(
                Math.ceilDiv(bracket.low(), step) * step, at -> at < bracket.high(), at -> at + step);
        return LongStream.concat(between, LongStream.of(bracket.low(), bracket.high()))
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }
}
