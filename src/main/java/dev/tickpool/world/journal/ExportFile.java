package dev.tickpool.world.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.scenario.document.DocumentLimits;
import dev.tickpool.scenario.document.Documents;
import dev.tickpool.scenario.document.InputError;
import dev.tickpool.scenario.document.Node;
import dev.tickpool.scenario.document.Place;
import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/**
 * A journal as one JSON file. Commands stay text inside it, so that no tool which reformats the file can change a
 * number. The checksum tells a damaged file, which is refused, from a journal that other rules wrote.
 */
public final class ExportFile {
    private static final int FORMAT = 1;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private ExportFile() {}

    public static byte[] write(Journal journal) {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), bytes)) {
            json.writeStartObject()
                    .writeNumberProperty("format", FORMAT)
                    .writeStringProperty("checksum", checksum(journal))
                    .writeStringProperty("summary", journal.summary())
                    .writeArrayPropertyStart("journal");
            for (Entry entry : journal.entries()) {
                json.writeStartObject()
                        .writeNumberProperty("tick", entry.tick())
                        .writeStringProperty("hash", entry.hash())
                        .writeStringProperty("command", entry.command())
                        .writeEndObject();
            }
            json.writeEndArray().writeEndObject();
        }
        return bytes.toByteArray();
    }

    /** It is read as a stream, since a tree of a long journal would take many times its size. */
    public static Journal read(byte[] file, DocumentLimits limits) {
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), file)) {
            String checksum = "";
            String summary = "";
            List<Entry> entries = List.of();
            boolean versioned = false;
            expect(json, json.nextToken() == JsonToken.START_OBJECT, "an object");
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                json.nextToken();
                switch (key) {
                    case "format" -> versioned = readable(whole(json));
                    case "checksum" -> checksum = text(json);
                    case "summary" -> summary = text(json);
                    case "journal" -> entries = entries(json);
                    default -> json.skipChildren();
                }
            }
            expect(json, json.nextToken() == null, "the end of the file");
            expect(json, versioned && !entries.isEmpty(), "'format' and 'journal'");
            var journal = new Journal(entries, summary);
            check(journal, limits);
            if (!checksum.equals(checksum(journal))) {
                throw new InputError("the file was changed after it was exported", "checksum", Place.UNKNOWN);
            }
            return journal;
        } catch (JacksonException e) {
            var at = e.getLocation();
            Place place = at == null ? Place.UNKNOWN : new Place(null, at.getLineNr(), at.getColumnNr());
            throw new InputError("this is not a whole exported world: its JSON is cut short or broken", "", place);
        }
    }

    private static boolean readable(long format) {
        if (format != FORMAT) {
            String reason = "this release reads format " + FORMAT + ", and the file has format " + format;
            throw new InputError(reason, "format", Place.UNKNOWN);
        }
        return true;
    }

    private static List<Entry> entries(JsonParser json) {
        expect(json, json.currentToken() == JsonToken.START_ARRAY, "a list");
        var entries = new ArrayList<Entry>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            expect(json, json.currentToken() == JsonToken.START_OBJECT, "an object");
            String command = "";
            long tick = -1;
            @Nullable String hash = null;
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                JsonToken value = json.nextToken();
                switch (key) {
                    case "command" -> command = text(json);
                    case "tick" -> tick = whole(json);
                    case "hash" -> hash = value == JsonToken.VALUE_NULL ? null : text(json);
                    default -> json.skipChildren();
                }
            }
            entries.add(new Entry(command, tick, hash));
        }
        return entries;
    }

    private static void check(Journal journal, DocumentLimits limits) {
        // A stored command has its body one level down, and its text may have grown when it was escaped.
        var stored = new DocumentLimits(Integer.MAX_VALUE, Integer.MAX_VALUE, Math.max(limits.nesting() + 1, 256), 0);
        Node summary = Documents.json(journal.summary(), "summary", stored);
        summary.get("hash").text();
        long tick = 0;
        for (int index = 0; index < journal.entries().size(); index++) {
            Entry entry = journal.entries().get(index);
            String path = "journal[" + index + "]";
            Command command = Commands.read(Documents.json(entry.command(), path, stored));
            boolean inOrder = command instanceof Command.Step ? entry.tick() >= tick : entry.tick() == tick;
            if (!inOrder || (command instanceof Command.Start) != (index == 0)) {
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

    private static String text(JsonParser json) {
        expect(json, json.currentToken() == JsonToken.VALUE_STRING, "text");
        return json.getString();
    }

    private static long whole(JsonParser json) {
        expect(json, json.currentToken() == JsonToken.VALUE_NUMBER_INT, "a whole number");
        return json.getLongValue();
    }

    private static void expect(JsonParser json, boolean found, String what) {
        if (!found) {
            var at = json.currentLocation();
            String reason = "this is not an exported world: expected " + what;
            throw new InputError(reason, "", new Place(null, at.getLineNr(), at.getColumnNr()));
        }
    }
}
