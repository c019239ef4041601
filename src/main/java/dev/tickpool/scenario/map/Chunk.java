package dev.tickpool.scenario.map;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of a tile layer's cells, still encoded. A layer of a map that is not infinite has one.
 *
 * @param column of its first cell, as is the row
 */
record Chunk(long column, long row, int width, int height, Node layer, Node data) {
    private static final long LARGEST_GID = 0xFFFF_FFFFL;

    static List<Chunk> allOf(Node layer, boolean infinite, Allowance cells) {
        refuseUnknown(layer.get("encoding"), List.of("csv", "base64"));
        refuseUnknown(layer.get("compression"), List.of("zlib", "gzip", "zstd"));
        var chunks = new ArrayList<Chunk>();
        layer.get("chunks").items().forEach(chunk -> chunks.add(of(layer, chunk, "x", "y")));
        // Only an infinite map saves nothing for an empty layer.
        if (chunks.isEmpty() && (!infinite || hasCells(layer.get("data")))) {
            chunks.add(of(layer, layer, "startx", "starty"));
        }
        chunks.forEach(chunk -> cells.take((long) chunk.width * chunk.height, chunk.data));
        return chunks;
    }

    private static boolean hasCells(Node data) {
        return data.isText() ? !data.text().isBlank() : !data.items().isEmpty();
    }

    private static Chunk of(Node layer, Node holder, String columnKey, String rowKey) {
        return new Chunk(
                (long) Attributes.whole(layer, "x") + Attributes.whole(holder, columnKey),
                (long) Attributes.whole(layer, "y") + Attributes.whole(holder, rowKey),
                Attributes.count(holder, "width"),
                Attributes.count(holder, "height"),
                layer,
                holder.get("data").required());
    }

    private static void refuseUnknown(Node setting, List<String> known) {
        String name = setting.or("", Node::text);
        if (!name.isEmpty() && !known.contains(name)) {
            throw setting.error("'" + name + "' is not supported; expected one of: " + String.join(", ", known));
        }
    }

    /** Each cell's tile, with its flips, row by row. 0 is an empty cell. */
    int[] gids() {
        if (data.data() instanceof List<?> listed) {
            requireCount(listed.size());
            return listed.stream().mapToInt(this::gid).toArray();
        }
        return Attributes.text(layer, "encoding").equals("base64") ? fromBase64() : fromCsv();
    }

    private int[] fromCsv() {
        var values = new StringTokenizer(data.text(), ", \t\n");
        requireCount(values.countTokens());
        int[] gids = new int[width * height];
        for (int i = 0; i < gids.length; i++) {
            String value = values.nextToken();
            try {
                gids[i] = Integer.parseUnsignedInt(value);
            } catch (NumberFormatException e) {
                throw notATile(value);
            }
        }
        return gids;
    }

    private int gid(@Nullable Object value) {
        if (value instanceof Long gid && gid >= 0 && gid <= LARGEST_GID) {
            return gid.intValue();
        }
        throw notATile(value);
    }

    /** It unpacks no more than the cells need, however much the data would give. */
    private int[] fromBase64() {
        String compression = Attributes.text(layer, "compression");
        try (InputStream in = unpacked(new ByteArrayInputStream(base64()), compression)) {
            byte[] bytes = in.readNBytes(width * height * Integer.BYTES);
            requireCount(bytes.length / Integer.BYTES);
            if (in.read() >= 0) {
                throw wrongCount("more");
            }
            int[] gids = new int[width * height];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
            return gids;
        } catch (IOException e) {
            throw error("has damaged " + compression + " data: " + Objects.toString(e.getMessage(), "it ends early"));
        }
    }

    private byte[] base64() {
        try {
            return Base64.getDecoder().decode(data.text().replaceAll("\\s+", ""));
        } catch (IllegalArgumentException e) {
            throw error("has damaged base64 data: " + e.getMessage());
        }
    }

    private static InputStream unpacked(InputStream packed, String compression) throws IOException {
        return switch (compression) {
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStreamNoFinalizer(packed);
            default -> packed;
        };
    }

    private void requireCount(int found) {
        if (found != width * height) {
            throw wrongCount(Integer.toString(found));
        }
    }

    private InputError wrongCount(String found) {
        return error("needs " + width * height + " tiles for " + width + " by " + height + " cells, but has " + found);
    }

    private InputError notATile(@Nullable Object value) {
        return error("has '" + Words.cut(String.valueOf(value), 40) + "' in place of a tile's number");
    }

    InputError error(String reason) {
        return data.error("the layer '" + Attributes.text(layer, "name") + "' " + reason);
    }
}
