package dev.tickpool.world.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/**
 * Names the release under whose rules a journal was last written. The stamp is a member of the stored summary, so it is
 * committed with each entry, and an export's checksum covers it.
 */
public final class ReleaseStamp {
    /** The version in {@code pom.xml}. */
    public static final String CURRENT = builtVersion();

    static final String KEY = "release";

    /** The one release that wrote no stamp. */
    private static final String UNSTAMPED = "0.1.0";

    /** What that release stored in place of a stamp. */
    private static final String UNSTAMPED_KEY = "changedRules";

    private static final String OPENING = "{" + Json.text(KEY) + ":" + Json.text(CURRENT) + ",";

    private ReleaseStamp() {}

    /** Stamps a summary's JSON with this release. It joins text, since it runs in every step and a summary can be large. */
    public static String addTo(String summary) {
        return OPENING + summary.substring(1);
    }

    /** The release that stored this summary. */
    public static String of(String storedSummary) {
        return Json.MAPPER.readTree(storedSummary).path(KEY).asString(UNSTAMPED);
    }

    /** Leaves only the members that a client gets. */
    public static ObjectNode removeFrom(ObjectNode storedSummary) {
        storedSummary.remove(KEY);
        storedSummary.remove(UNSTAMPED_KEY);
        return storedSummary;
    }

    private static String builtVersion() {
        try (InputStream file = Objects.requireNonNull(ReleaseStamp.class.getResourceAsStream("release.txt"))) {
            return new String(file.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
