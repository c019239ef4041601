package dev.tickpool.cli;

import dev.tickpool.cli.page.Chart;
import dev.tickpool.cli.page.Page;
import dev.tickpool.cli.page.Plot;
import dev.tickpool.job.tune.TuneReport;
import dev.tickpool.job.tune.TuneReport.Tried;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A search's answer for a person to read, in the same words on the terminal and on the page. */
record TuneView(TuneReport report) {
    void print(PrintWriter out) {
        out.println(Terminal.plain(report.message()));
        details().forEach(line -> out.println("  " + Terminal.plain(line)));
        if (report.value() == null) {
            out.println();
            tried().print(out);
        }
    }

    void addTo(Page page) {
        page.verdict(report.message(), report.status() == TuneReport.Status.FOUND ? Page.Tone.GOOD : Page.Tone.BAD);
        details().forEach(page::note);
        if (report.points().isEmpty()) {
            return;
        }
        var plots = new ArrayList<>(List.of(plot("over the range", report.points())));
        var interval = report.interval();
        if (interval != null) {
            double low = interval.low().doubleValue();
            double high = interval.high().doubleValue();
            var near = report.points().stream()
                    .filter(point -> Math.abs(point.value().doubleValue() - (low + high) / 2) <= 1.5 * (high - low))
                    .toList();
            plots.add(plot("near the answer", near));
        }
        page.heading("Against " + report.key())
                .note("Each value that was tried, with its 95% confidence interval. The dashed line is the target"
                        + (interval == null ? "." : ", and the band is the interval of the value."))
                .plots(plots)
                .heading("The values that were tried");
        tried().addTo(page);
    }

    private List<String> details() {
        var interval = report.interval();
        var confirmed = report.confirmed();
        if (interval == null || confirmed == null) {
            return List.of("runs used: " + report.runs());
        }
        return List.of(
                "value: " + report.value() + " (95% CI " + interval.low() + " to " + interval.high() + ")",
                "confirmed: " + show(confirmed.mean()) + " (95% CI " + show(confirmed.ciLow()) + " to "
                        + show(confirmed.ciHigh()) + ") on " + confirmed.runs() + " fresh seeds, " + confirmed.seeds(),
                "runs used: " + report.runs());
    }

    private Table tried() {
        var table = new Table(report.key(), "runs", report.target().path(), "95% CI");
        for (Tried point : report.points()) {
            table.row(
                    point.value(),
                    point.runs(),
                    show(point.mean()),
                    show(point.ciLow()) + " to " + show(point.ciHigh()));
        }
        return table;
    }

    private Plot plot(String caption, List<Tried> points) {
        var line = new Chart.Line(
                report.target().isShare() ? "share" : "mean",
                column(points, Tried::mean),
                column(points, Tried::ciLow),
                column(points, Tried::ciHigh));
        var interval = report.interval();
        var aim = new Chart.Aim(
                report.target().value(), interval == null ? List.of() : List.of(interval.low(), interval.high()));
        var values = points.stream().map(Tried::value).toList();
        return new Plot(report.target().path(), caption, new Chart.Lines(report.key(), values, List.of(line), aim));
    }

    private static List<Double> column(List<Tried> points, ToDoubleFunction<Tried> part) {
        return points.stream().mapToDouble(part).boxed().toList();
    }

    private String show(double result) {
        return report.target().show(result);
    }
}
