package dev.tickpool.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** SnakeYAML's parser under {@link DocumentLimits}: by itself it bounds neither depth nor what aliases expand to. */
final class BoundedYaml extends ParserImpl {
    /** About what a value takes when written out, besides its text. */
    private static final int VALUE_BYTES = 8;

    private record Open(NodeEvent start, long bytesBefore) {}

    private final @Nullable String file;
    private final DocumentLimits limits;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Anchor, Long> anchoredBytes = new HashMap<>();
    private long bytes;
    private long aliasedBytes;
    private int aliases;

    BoundedYaml(LoadSettings settings, String text, @Nullable String file, DocumentLimits limits) {
        super(settings, new StreamReader(settings, text));
        this.file = file;
        this.limits = limits;
    }

    @Override
    public Event next() {
        Event event = super.next();
        Place place = YamlReader.place(file, event.getStartMark());
        switch (event) {
            case AliasEvent alias -> expand(alias.getAlias(), place);
            case ScalarEvent scalar ->
                end(new Open(scalar, bytes), scalar.getValue().length());
            case CollectionStartEvent start -> {
                start.getAnchor().ifPresent(anchoredBytes::remove);
                open.push(new Open(start, bytes));
                limits.allowNesting(open.size(), place);
            }
            case CollectionEndEvent _ -> end(open.pop(), 0);
            default -> {}
        }
        return event;
    }

    private void end(Open value, int text) {
        bytes += VALUE_BYTES + text;
        value.start.getAnchor().ifPresent(anchor -> anchoredBytes.put(anchor, bytes - value.bytesBefore));
    }

    private void expand(Anchor name, Place place) {
        Long size = anchoredBytes.get(name);
        if (size == null) {
            throw new InputError("the alias *" + name + " needs a complete anchor &" + name + " before it", "", place);
        }
        if (++aliases > limits.aliases()) {
            throw InputError.limit("aliases", limits.aliases(), "there are too many YAML aliases", "", place);
        }
        bytes += size;
        aliasedBytes += size;
        if (aliasedBytes > limits.bodyBytes()) {
            throw InputError.limit("bodyBytes", limits.bodyBytes(), "the YAML aliases expand too far", "", place);
        }
    }
}
