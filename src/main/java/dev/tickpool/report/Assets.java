package dev.tickpool.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The viewer's styles and plot modules, and uPlot, as text to put into a page. */
final class Assets {
    private static final String ROOT = "/dev/tickpool/";
    private static final String ENTRY = "report/page.js";
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^(import .* from )\"(\\.[^\"]+)\"");

    private Assets() {}

    static String styles() {
        return uPlot("dist/uPlot.min.css") + "\n" + read(ROOT + "web/static/styles/theme.css")
                + read(ROOT + "web/static/styles/document.css") + read(ROOT + "report/page.css");
    }

    static String scripts() {
        var modules = new TreeMap<String, String>();
        collect(ENTRY, modules);
        return """
                <script>
                /* uPlot: %s*/
                %s</script>
                <script type="importmap">%s</script>
                <script type="module">import "%s";</script>
                """.formatted(
                uPlot("LICENSE"), uPlot("dist/uPlot.iife.min.js"), Json.text(Map.of("imports", modules)), ENTRY);
    }

    /** A module in a data URL has no folder to import from, so each gets a bare name, which the import map knows. */
    private static void collect(String name, Map<String, String> modules) {
        if (modules.putIfAbsent(name, "") != null) {
            return;
        }
        String text = RELATIVE_IMPORT.matcher(read(ROOT + name)).replaceAll(found -> {
            String imported = URI.create(name).resolve(found.group(2)).toString();
            collect(imported, modules);
            return "$1\"" + imported + "\"";
        });
        modules.put(name, "data:text/javascript;base64," + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)));
    }

    private static String uPlot(String file) {
        String version = read("/META-INF/maven/org.webjars.npm/uplot/pom.properties")
                .replaceFirst("(?s)^.*\\bversion=(\\S+).*", "$1");
        return read("/META-INF/resources/webjars/uplot/" + version + "/" + file);
    }

    private static String read(String resource) {
        try (InputStream in = Objects.requireNonNull(Assets.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
