package dev.tickpool.tool.tune;

import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Chart;
import dev.tickpool.report.Plot;
import dev.tickpool.report.Table;
import java.util.ArrayList;
import java.util.List;

/** A search's answer for a person to read. */
record TuneDocument(TuneReport report) {
    void addTo(Blocks body) {
        TuneReport.Interval interval = report.interval();
        TuneReport.Confirmed confirmed = report.confirmed();
        boolean isOff = confirmed != null && confirmed.excludes(report.target().value());
        Block.Tone tone = report.status() != TuneReport.Status.FOUND
                ? Block.Tone.BAD
                : isOff ? Block.Tone.PLAIN : Block.Tone.GOOD;
        Blocks details = body.entry(report.message(), tone);
        if (interval != null && confirmed != null) {
            details.note("value: " + report.value() + " (95% CI " + interval.low() + " to " + interval.high() + ")")
                    .note("confirmed: " + show(confirmed.mean()) + " (95% CI " + show(confirmed.ciLow()) + " to "
                            + show(confirmed.ciHigh()) + ") on " + confirmed.runs() + " fresh seeds, "
                            + confirmed.seeds());
        }
        details.note("runs used: " + report.runs());
        var plots = new ArrayList<>(List.of(plot("over the range", report.points())));
        if (interval != null) {
            double low = interval.low().doubleValue();
            double high = interval.high().doubleValue();
            plots.add(plot(
                    "near the answer",
                    report.points().stream()
                            .filter(point ->
                                    Math.abs(point.value().doubleValue() - (low + high) / 2) <= 1.5 * (high - low))
                            .toList()));
        }
        body.onPage()
                .heading("Against " + report.key())
                .note("Each value that was tried, with its 95% confidence interval. The dashed line is the target"
                        + (interval == null ? "." : ", and the band is the interval of the value."))
                .plots(plots);
        var tried = new Table(report.key(), "runs", report.target().path(), "95% CI");
        report.points()
                .forEach(point -> tried.row(
                        point.value(),
                        point.runs(),
                        show(point.mean()),
                        show(point.ciLow()) + " to " + show(point.ciHigh())));
        (report.value() == null ? body : body.onPage())
                .section("The values that were tried")
                .add(tried);
    }

    private Plot plot(String caption, List<TuneReport.Tried> points) {
        var line = new Chart.Line(
                report.target().isShare() ? "share" : "mean",
                points.stream().map(TuneReport.Tried::mean).toList(),
                points.stream().map(TuneReport.Tried::ciLow).toList(),
                points.stream().map(TuneReport.Tried::ciHigh).toList());
        var interval = report.interval();
        var aim = new Chart.Aim(
                report.target().value(), interval == null ? List.of() : List.of(interval.low(), interval.high()));
        var values = points.stream().map(TuneReport.Tried::value).toList();
        return new Plot(report.target().path(), caption, new Chart.Lines(report.key(), values, List.of(line), aim));
    }

    private String show(double result) {
        return report.target().show(result);
    }
}
