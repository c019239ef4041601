package dev.tickpool.report;

import dev.tickpool.text.Json;
import java.util.List;

/** Draws blocks as HTML, for the rules in {@code styles/document.css}. */
final class HtmlBlocks {
    private final StringBuilder html = new StringBuilder();

    void draw(List<Block> blocks) {
        for (Block block : blocks) {
            switch (block) {
                case Block.Gap _ -> {}
                case Block.Heading(String text) -> element("h2", "", text);
                case Block.Paragraph(String text, Block.Tone tone) -> element("p", styleOf(tone), text);
                case Block.Entry entry -> {
                    html.append("<article class=\"finding\">");
                    element("h3", colourOf(entry.tone()), entry.title());
                    draw(entry.details());
                    html.append("</article>\n");
                }
                case Block.Lines(List<String> lines) -> element("pre", "", String.join("\n", lines));
                case Block.Excerpt excerpt -> element("pre", "", String.join("\n", TerminalText.linesOf(excerpt)));
                case Block.Command command -> command(command);
                case Table table -> table(table);
                case Block.Plots(List<Plot> plots) -> plots(plots);
                case Block.HeatMap map -> heatMap(map);
                case Block.Only only -> draw(only.medium() == Block.Medium.PAGE ? only.blocks() : List.of());
            }
        }
    }

    private static String styleOf(Block.Tone tone) {
        return tone == Block.Tone.GOOD || tone == Block.Tone.BAD ? "verdict " + colourOf(tone) : colourOf(tone);
    }

    private static String colourOf(Block.Tone tone) {
        return switch (tone) {
            case PLAIN -> "";
            case QUIET -> "dim";
            case GOOD -> "good";
            case BAD -> "refused";
        };
    }

    private void command(Block.Command command) {
        html.append("<p class=\"rerun\"")
                .append(command.moment() == null ? "" : data("moment", command.moment()))
                .append('>');
        element("span", "dim", command.label());
        element("code", "", command.command());
        html.append("</p>\n");
    }

    /** A table with only its headings is left out. */
    private void table(Table table) {
        List<String> headings = table.rows().getFirst();
        if (table.rows().size() < 2) {
            return;
        }
        html.append("<div class=\"table\" tabindex=\"0\"><table><thead><tr>\n");
        for (int column = 0; column < headings.size(); column++) {
            element("th", table.holdsNumbers(column) ? "number" : "", headings.get(column));
        }
        html.append("</tr></thead><tbody>\n");
        for (List<String> row : table.rows().subList(1, table.rows().size())) {
            html.append("<tr>");
            for (int column = 0; column < row.size(); column++) {
                String style =
                        (table.holdsNumbers(column) ? "number " : "") + alarm(headings.get(column), row.get(column));
                element("td", style.strip(), row.get(column));
            }
            html.append("</tr>\n");
        }
        html.append("</tbody></table></div>\n");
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

    private void heatMap(Block.HeatMap map) {
        html.append("<div class=\"table heat\" tabindex=\"0\"><table><thead><tr>\n");
        map.keys().forEach(key -> element("th", "", key));
        map.columns().forEach(column -> element("th", "share", column));
        html.append("</tr></thead><tbody>\n");
        map.rows().forEach((labels, cells) -> {
            html.append("<tr>");
            labels.forEach(label -> element("td", "", label));
            for (Block.Heat cell : cells) {
                html.append("<td class=\"share\" style=\"--share:%s%%\" title=\"%s\">%s</td>"
                        .formatted(Math.round(100 * cell.share()), escape(cell.details()), escape(cell.text())));
            }
            html.append("</tr>\n");
        });
        html.append("</tbody></table></div>\n");
    }

    private void plots(List<Plot> plots) {
        html.append("<div class=\"plots\">\n");
        for (Plot plot : plots) {
            html.append("<figure data-kind=\"%s\"%s><figcaption>"
                    .formatted(plot.chart().kind(), data("plot", plot.chart())));
            element("strong", "", plot.title());
            element("span", "dim", plot.caption());
            html.append("</figcaption></figure>\n");
        }
        html.append("</div>\n");
    }

    /** An attribute with JSON for the page's script. It is in single quotes, so JSON's own need no escape. */
    private static String data(String name, Object value) {
        return " data-" + name + "='" + escape(Json.text(value)).replace("&quot;", "\"") + "'";
    }

    void element(String tag, String style, String text) {
        html.append('<').append(tag).append(style.isEmpty() ? "" : " class=\"" + style + "\"");
        html.append('>').append(escape(text)).append("</").append(tag).append(">\n");
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
