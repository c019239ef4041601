package dev.tickpool.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** Sets whole numbers in the text of a YAML or JSON file, and leaves every other byte as it is. */
public final class Amendment {
    private final String file;
    private final Charset charset;
    /** With its byte order mark and its own line breaks. */
    private String text;

    private Node document;

    public Amendment(byte[] bytes, String file) throws IOException {
        this.file = file;
        document = Documents.read(bytes, file, DocumentLimits.DEFAULT);
        try (var reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            // It looks for a byte order mark on its first read.
            var _ = reader.read();
            charset = reader.getEncoding();
        }
        text = new String(bytes, charset);
    }

    /** As it now stands. */
    public Node document() {
        return document;
    }

    public byte[] bytes() {
        return text.getBytes(charset);
    }

    /**
     * Sets or adds a key, and any objects on the way to it.
     *
     * @return false, with nothing changed, if that cannot be done alone, as where an alias shares the value
     */
    public boolean set(KeyPath path, long value) {
        try {
            String changed = edited(path.steps(), value);
            if (changed == null) {
                return false;
            }
            Node reread = Documents.read(changed, file, DocumentLimits.DEFAULT);
            if (!Objects.equals(
                    reread.data(), path.set(document, Node.of(value)).data())) {
                return false;
            }
            text = changed;
            document = reread;
            return true;
        } catch (InputError | YamlEngineException spoilt) {
            return false;
        }
    }

    private @Nullable String edited(List<String> steps, long value) {
        var settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setBufferSize(text.length() + 2)
                .build();
        // JSON may be indented with tabs, and YAML may not.
        var node = new Compose(settings).composeString(text.replace('\t', ' ')).orElse(null);
        int found = 0;
        while (found < steps.size() - 1 && valueOf(steps.get(found), node) != null) {
            node = valueOf(steps.get(found++), node);
        }
        if (valueOf(steps.get(found), node) instanceof ScalarNode old) {
            int end = offset(old.getEndMark());
            return text.substring(0, end - old.getValue().length()) + value + text.substring(end);
        }
        return node instanceof MappingNode object ? added(object, steps.subList(found, steps.size()), value) : null;
    }

    /** Before the object's first key, and in that key's style; but at the file's end, so that {@code extends} stays first. */
    private String added(MappingNode object, List<String> keys, long value) {
        if (object.getValue().isEmpty()) {
            int brace = offset(object.getEndMark()) - 1;
            return text.substring(0, brace) + entry(keys, value, text.strip().startsWith("{")) + text.substring(brace);
        }
        int start = offset(object.getValue().getFirst().getKeyNode().getStartMark());
        String before = text.substring(0, start);
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        String lineBreak = lineStart == 0
                ? text.contains("\r\n") ? "\r\n" : "\n"
                : before.startsWith("\r\n", lineStart - 2) ? "\r\n" : before.substring(lineStart - 1, lineStart);
        String indent = before.substring(lineStart).replace("\uFEFF", "");
        boolean topLevel = indent.isEmpty() && object.getFlowStyle() == FlowStyle.BLOCK;
        if (topLevel && text.endsWith(lineBreak)) {
            return text + entry(keys, value, false) + lineBreak;
        }
        return before
                + entry(keys, value, text.charAt(start) == '"')
                + (object.getFlowStyle() == FlowStyle.FLOW ? "," : "")
                + (indent.isBlank() ? lineBreak + indent : " ")
                + text.substring(start);
    }

    /** As {@code shots: { size: 5 }}. */
    private static String entry(List<String> keys, long value, boolean quoted) {
        String key = quoted ? Json.text(keys.getFirst()) : Documents.spell(keys.getFirst());
        return key + ": "
                + (keys.size() == 1 ? value : "{ " + entry(keys.subList(1, keys.size()), value, quoted) + " }");
    }

    private static org.snakeyaml.engine.v2.nodes.@Nullable Node valueOf(
            String key, org.snakeyaml.engine.v2.nodes.@Nullable Node node) {
        if (node instanceof MappingNode object) {
            for (var entry : object.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode name
                        && name.getValue().equals(key)) {
                    return entry.getValueNode();
                }
            }
        }
        return null;
    }

    private int offset(Optional<Mark> mark) {
        return text.offsetByCodePoints(0, mark.orElseThrow().getIndex());
    }
}
