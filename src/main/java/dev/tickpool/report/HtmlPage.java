package dev.tickpool.report;

/**
 * A document as one HTML file that needs no other, and whose tables need no JavaScript. A job stores this record, and
 * the styles and scripts are added when it is asked for.
 *
 * @param title as HTML, as {@code main} is
 */
public record HtmlPage(String title, String main) {
    /** What every page starts with. */
    public static final String START = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy"
            """;

    public static HtmlPage of(Document document) {
        String command = "tickpool " + document.command();
        var main = new HtmlBlocks();
        main.element("p", "command", command);
        main.element("h1", "", document.subject());
        if (!document.overrides().isEmpty()) {
            main.element("p", "dim", "With " + String.join(", ", document.overrides()));
        }
        main.draw(document.conclusion().all());
        main.draw(document.body().all());
        return new HtmlPage(HtmlBlocks.escape(document.subject() + " · " + command), main.toString());
    }

    public String html() {
        return START + """
                      content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
                <title>%s</title>
                <style>
                %s</style>
                </head>
                <body class="document">
                <main>
                %s</main>
                %s</body>
                </html>
                """.formatted(title, Assets.styles(), main, Assets.scripts());
    }
}
