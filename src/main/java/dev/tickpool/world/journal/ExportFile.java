package dev.tickpool.world.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DatabindException;

/**
 * A journal as one JSON file. Commands stay text inside it, so that no tool which reformats the file can change a
 * number. The checksum tells a damaged file, which is refused, from a journal that other rules wrote.
 */
public final class ExportFile {
    private static final int FORMAT = 1;
    private static final String NOT_AN_EXPORT =
            "this is not an exported world: expected an object with a format, a checksum, a summary and a journal";

    /** With Jackson's usual limits, since the file has not been through {@link Documents}. */
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** Read first, since the rest may be laid out otherwise in another format. */
    private record Header(long format) {}

    private record Contents(
            long format,
            @JsonSetter(nulls = Nulls.FAIL) String checksum,
            @JsonSetter(nulls = Nulls.FAIL) String summary,

            @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL)
            List<Entry> journal) {}

    private ExportFile() {}

    public static byte[] write(Journal journal) {
        return Json.bytes(new Contents(FORMAT, checksum(journal), journal.summary(), journal.entries()));
    }

    public static Journal read(byte[] file, DocumentLimits limits) {
        long format = parse(file, Header.class).format();
        if (format != FORMAT) {
            String reason = "this release reads format " + FORMAT + ", and the file has format " + format;
            throw new InputError(reason, "format", Place.UNKNOWN);
        }
        Contents contents = parse(file, Contents.class);
        var journal = new Journal(contents.journal(), contents.summary());
        check(journal, limits);
        if (!contents.checksum().equals(checksum(journal))) {
            throw new InputError("the file was changed after it was exported", "checksum", Place.UNKNOWN);
        }
        return journal;
    }

    private static <T> T parse(byte[] file, Class<T> type) {
        try (JsonParser json = PARSERS.createParser(ObjectReadContext.empty(), file)) {
            return Optional.ofNullable(Json.MAPPER.readValue(json, type))
                    .orElseThrow(() -> new InputError(NOT_AN_EXPORT));
        } catch (JacksonException e) {
            var at = e.getLocation();
            Place place = at == null ? Place.UNKNOWN : new Place(null, at.getLineNr(), at.getColumnNr());
            String broken = "this is not a whole exported world: its JSON is cut short or broken";
            throw new InputError(e instanceof DatabindException ? NOT_AN_EXPORT : broken, "", place);
        }
    }

    private static void check(Journal journal, DocumentLimits limits) {
        // A stored command has its body one level down, and its text may have grown when it was escaped.
        var stored = new DocumentLimits(Integer.MAX_VALUE, Integer.MAX_VALUE, Math.max(limits.nesting() + 1, 256), 0);
        Node summary = Documents.json(journal.summary(), "summary", stored);
        summary.get("hash").text();
        if (summary.has(ReleaseStamp.KEY)) {
            summary.get(ReleaseStamp.KEY).text();
        }
        if (journal.entries().isEmpty()) {
            throw new InputError(NOT_AN_EXPORT);
        }
        long tick = 0;
        for (int index = 0; index < journal.entries().size(); index++) {
            Entry entry = journal.entries().get(index);
            String path = "journal[" + index + "]";
            JournalCommand command = CommandFormat.read(Documents.json(entry.command(), path, stored));
            boolean inOrder = command instanceof JournalCommand.Step ? entry.tick() >= tick : entry.tick() == tick;
            if (!inOrder || (command instanceof JournalCommand.Start) != (index == 0)) {
                throw new InputError("this entry is out of order", path, Place.UNKNOWN);
            }
            tick = entry.tick();
        }
    }

    private static String checksum(Journal journal) {
        try {
            var digest = MessageDigest.getInstance("SHA-256");
            for (Entry entry : journal.entries()) {
                digest.update((entry.tick() + " " + entry.hash() + " " + entry.command() + "\n").getBytes(UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest(journal.summary().getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
