package dev.tickpool.tool.tune;

import dev.tickpool.tool.kit.Sample;
import dev.tickpool.tool.kit.Share;
import dev.tickpool.tool.tune.Response.Point;
import dev.tickpool.tool.tune.Response.Slope;
import dev.tickpool.tool.tune.TuneReport.Confirmed;
import dev.tickpool.tool.tune.TuneReport.Interval;
import dev.tickpool.tool.tune.TuneReport.Status;
import dev.tickpool.tool.tune.TuneReport.Tried;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Puts a search's answer into the key's own values, and into words. */
record TuneReporter(TuneRange range, Target target, List<Point> points, int runs) {
    /** @param lastSeeds those of the latest round, which is the confirmation if there was one */
    TuneReport of(Search.Answer answer, String lastSeeds) {
        return switch (answer) {
            case Search.Crossing crossing -> crossing(crossing, lastSeeds);
            case Search.OutOfReach _ ->
                without(Status.OUT_OF_REACH, aim() + " is out of this range's reach: " + extent() + ".");
            case Search.NotMonotonic(Slope rise, Slope fall) ->
                without(
                        Status.NOT_MONOTONIC,
                        "The response is not monotonic: " + target.path() + " rises from " + at(rise.from()) + " to "
                                + at(rise.to()) + ", but falls from " + at(fall.from()) + " to " + at(fall.to())
                                + ". Tune each part of the range by itself.");
        };
    }

    TuneReport failed(String reason) {
        return without(Status.FAILED, reason);
    }

    private TuneReport crossing(Search.Crossing crossing, String seeds) {
        long low = crossing.bracket().low();
        long high = crossing.bracket().high();
        Tried best = tried(crossing.confirmed());
        var confirmed = new Confirmed(best.mean(), best.ciLow(), best.ciHigh(), best.runs(), seeds);
        String message = crossing.onTarget() ? found(crossing, confirmed) : leap(low, high);
        return new TuneReport(
                range.key(),
                target,
                crossing.onTarget() ? Status.FOUND : Status.LEAPS_OVER,
                message,
                best.value(),
                new Interval(range.value(low), range.value(high)),
                confirmed,
                runs,
                tried());
    }

    private String found(Search.Crossing crossing, Confirmed confirmed) {
        return "For " + aim() + ", set " + range.key() + " to "
                + range.value(crossing.confirmed().index()) + "."
                + (confirmed.excludes(target.value())
                        ? " That gives " + target.show(confirmed.mean())
                                + ", whose interval leaves out the target but comes within "
                                + target.show(crossing.tolerance()) + " of it, which counts as meeting it."
                                + " To get closer, give a smaller precision, or the range a finer step."
                        : "")
                + (crossing.bracket().open() ? " The interval meets the range's end, and may go beyond it." : "");
    }

    private String leap(long low, long high) {
        if (target.show(pointAt(low).mean()).equals(target.show(pointAt(high).mean()))) {
            return aim() + " is out of reach: the nearest is " + at(pointAt(low)) + ".";
        }
        return aim() + " is out of reach: it leaps from " + at(pointAt(low)) + " to " + at(pointAt(high)) + "."
                + (high - low == 1 ? " If the key takes values between those, give the range a finer step." : "");
    }

    /** What the response does over the whole range. */
    private String extent() {
        Point least = Collections.min(points, Comparator.comparingDouble(Point::mean));
        Point most = Collections.max(points, Comparator.comparingDouble(Point::mean));
        return target.show(least.mean()).equals(target.show(most.mean()))
                ? "it is " + target.show(least.mean()) + " at every value that was tried, from " + range.value(0)
                        + " to " + range.value(range.last())
                : "it goes from " + at(least) + " to " + at(most);
    }

    private TuneReport without(Status status, String message) {
        return new TuneReport(range.key(), target, status, message, null, null, null, runs, tried());
    }

    private Point pointAt(long index) {
        return points.stream()
                .filter(point -> point.index() == index)
                .findFirst()
                .orElseThrow();
    }

    private List<Tried> tried() {
        return points.stream().map(this::tried).toList();
    }

    /** With Wilson's interval for a share and Student's for a mean, as a sweep has. */
    private Tried tried(Point point) {
        Number value = range.value(point.index());
        if (target.isShare()) {
            var share = Share.of((int) Math.round(point.mean() * point.runs()), point.runs());
            return new Tried(value, share.share(), share.ciLow(), share.ciHigh(), point.runs());
        }
        double margin = Sample.margin(point.squares(), point.runs());
        return new Tried(value, point.mean(), point.mean() - margin, point.mean() + margin, point.runs());
    }

    private String aim() {
        return target.path() + " = " + target.show(target.value());
    }

    private String at(Point point) {
        return target.show(point.mean()) + " at " + range.value(point.index());
    }
}
