package dev.tickpool.cli.page;

import dev.tickpool.text.Json;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** A report, written from the top down. It takes only plain text. */
public final class Page {
    /** How a verdict is coloured. */
    public enum Tone {
        GOOD,
        BAD,
        PLAIN
    }

    /**
     * A cell of a heat map.
     *
     * @param share from 0 to 1, which gives its colour
     * @param details are shown when it is pointed at
     */
    public record Heat(double share, String text, String details) {}

    private final String title;
    private final StringBuilder body = new StringBuilder();

    public Page(String command, String name) {
        title = name + " · tickpool " + command;
        element("p", "command", "tickpool " + command);
        element("h1", "", name);
    }

    public Page heading(String text) {
        return element("h2", "", text);
    }

    public Page subheading(String text) {
        return element("h3", "", text);
    }

    public Page note(String text) {
        return element("p", "dim", text);
    }

    public Page verdict(String text, Tone tone) {
        String colour = switch (tone) {
            case GOOD -> " good";
            case BAD -> " refused";
            case PLAIN -> "";
        };
        return element("p", "verdict" + colour, text);
    }

    public Page code(String text) {
        return element("pre", "", text);
    }

    /** The first row has the headings. With no other row, nothing is written. */
    public Page table(List<List<String>> rows, IntPredicate holdsNumbers) {
        if (rows.size() < 2) {
            return this;
        }
        List<String> headings = rows.getFirst();
        body.append("<div class=\"table\" tabindex=\"0\"><table><thead><tr>\n");
        for (int column = 0; column < headings.size(); column++) {
            element("th", holdsNumbers.test(column) ? "number" : "", headings.get(column));
        }
        body.append("</tr></thead><tbody>\n");
        for (List<String> row : rows.subList(1, rows.size())) {
            body.append("<tr>");
            for (int column = 0; column < row.size(); column++) {
                String style =
                        (holdsNumbers.test(column) ? "number " : "") + alarm(headings.get(column), row.get(column));
                element("td", style.strip(), row.get(column).strip());
            }
            body.append("</tr>\n");
        }
        body.append("</tbody></table></div>\n");
        return this;
    }

    /** Each row has a label for each of {@code keys}, and then a cell for each of {@code columns}. */
    public Page heatMap(List<String> keys, List<String> columns, Map<List<String>, List<Heat>> rows) {
        body.append("<div class=\"table heat\" tabindex=\"0\"><table><thead><tr>\n");
        keys.forEach(key -> element("th", "", key));
        columns.forEach(column -> element("th", "share", column));
        body.append("</tr></thead><tbody>\n");
        rows.forEach((labels, cells) -> {
            body.append("<tr>");
            labels.forEach(label -> element("td", "", label));
            for (Heat cell : cells) {
                body.append("<td class=\"share\" style=\"--share:%s%%\" title=\"%s\">%s</td>"
                        .formatted(Math.round(100 * cell.share()), escape(cell.details()), escape(cell.text())));
            }
            body.append("</tr>\n");
        });
        body.append("</tbody></table></div>\n");
        return this;
    }

    /** The style of a cell that tells of a loss or a failure. */
    private static String alarm(String heading, String cell) {
        return switch (heading) {
            case "recycled" -> cell.equals("0") ? "" : "recycled";
            case "refused", "doubleReturns" -> cell.equals("0") ? "" : "refused";
            case "expect" -> cell.equals("ok") ? "good" : "refused";
            default -> "";
        };
    }

    /** Side by side, as far as the window allows. */
    public Page plots(List<Plot> plots) {
        body.append("<div class=\"plots\">\n");
        for (Plot plot : plots) {
            body.append("<figure data-kind=\"%s\" data-plot='%s'><figcaption>"
                    .formatted(
                            plot.chart().kind(), escape(Json.text(plot.chart())).replace("&quot;", "\"")));
            element("strong", "", plot.title());
            element("span", "dim", plot.caption());
            body.append("</figcaption></figure>\n");
        }
        body.append("</div>\n");
        return this;
    }

    public String html() {
        return """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy"
                  content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
                <title>%s</title>
                <style>
                %s</style>
                </head>
                <body>
                <main>
                %s</main>
                %s</body>
                </html>
                """.formatted(escape(title), Assets.styles(), body, Assets.scripts());
    }

    private Page element(String tag, String style, String text) {
        body.append('<').append(tag).append(style.isEmpty() ? "" : " class=\"" + style + "\"");
        body.append('>').append(escape(text)).append("</").append(tag).append(">\n");
        return this;
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
