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
     * Sets or adds a key of an object that is there.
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
        for (String step : steps.subList(0, steps.size() - 1)) {
            node = valueOf(step, node);
        }
        if (valueOf(steps.getLast(), node) instanceof ScalarNode old) {
            int end = offset(old.getEndMark());
            return text.substring(0, end - old.getValue().length()) + value + text.substring(end);
        }
        return node instanceof MappingNode object && !object.getValue().isEmpty()
                ? added(object, steps.getLast(), value)
                : null;
    }

    /** Before the object's first key, and in that key's style. */
    private String added(MappingNode object, String key, long value) {
        int start = offset(object.getValue().getFirst().getKeyNode().getStartMark());
        String before = text.substring(0, start);
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        String lineBreak = before.startsWith("\r\n", lineStart - 2)
                ? "\r\n"
                : before.substring(Math.max(lineStart - 1, 0), lineStart);
        String indent = before.substring(lineStart);
        return before + (text.charAt(start) == '"' ? Json.text(key) : key) + ": " + value
                + (object.getFlowStyle() == FlowStyle.FLOW ? "," : "")
                + (indent.isBlank() ? lineBreak + indent : " ")
                + text.substring(start);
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
