package dev.tickpool.scenario.document;

import dev.tickpool.scenario.document.Value.Mapping;
import dev.tickpool.scenario.document.Value.Scalar;
import dev.tickpool.scenario.document.Value.Sequence;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads one YAML document from SnakeYAML's events, and bounds what its aliases expand to. */
final class YamlReader {
    private static final String CORE_TAGS = "tag:yaml.org,2002:";
    private static final List<String> KNOWN_TAGS = List.of("str", "int", "float", "bool", "null", "map", "seq");
    private static final String MERGE_KEY = "<<";
    private static final char NO_BREAK_SPACE = 0xA0;

    /** About what a value takes when written out, besides its text. */
    private static final int VALUE_BYTES = 8;

    private final @Nullable String file;
    private final DocumentLimits limits;
    private final Tree tree;
    private final Map<String, Value> anchors = new HashMap<>();
    private final Deque<NodeEvent> starts = new ArrayDeque<>();
    private int aliases;
    private long aliasedBytes;
    private boolean ended;

    YamlReader(@Nullable String file, DocumentLimits limits) {
        this.file = file;
        this.limits = limits;
        this.tree = new Tree(file, limits);
    }

    Value read(String text) {
        // With the default buffer, a long scalar is copied again for each kilobyte of it.
        var settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(text.length() + 2)
                .build();
        try {
            for (Event event : new Parse(settings).parseString(text)) {
                accept(event, place(event.getStartMark()));
            }
            return tree.root();
        } catch (MarkedYamlEngineException e) {
            Place place = place(e.getProblemMark());
            throw tree.error("not valid YAML: " + describe(e) + pastedSpace(text, place.line()), place);
        } catch (ReaderException e) {
            String reason = "YAML does not allow the character U+%04X".formatted(e.getCodePoint());
            throw new InputError(reason, "", Place.at(file, text, Math.max(0, text.indexOf(e.getCodePoint()))));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw tree.error("not valid YAML: " + e.getMessage(), Place.in(file));
        }
    }

    private void accept(Event event, Place place) {
        switch (event.getEventId()) {
            case Scalar -> scalar((ScalarEvent) event, place);
            case Alias -> alias(((AliasEvent) event).getAlias().getValue(), place);
            case MappingStart, SequenceStart -> begin((CollectionStartEvent) event, place);
            case MappingEnd, SequenceEnd -> add(starts.pop(), merged(tree.end()));
            case DocumentEnd -> ended = true;
            default -> {}
        }
    }

    private void scalar(ScalarEvent event, Place place) {
        if (ended && event.getValue().isEmpty()) {
            return;
        }
        check(event.getTag(), place);
        if (tree.wantsKey()) {
            tree.key(event.getValue(), place);
            return;
        }
        String tag = event.getTag().orElse(null);
        boolean text = tag == null ? !event.isPlain() : tag.equals("!") || tag.equals(CORE_TAGS + "str");
        add(event, new Scalar(place, text ? event.getValue() : CoreSchema.resolve(event.getValue())));
    }

    private void begin(CollectionStartEvent event, Place place) {
        check(event.getTag(), place);
        refuseAsKey(place);
        tree.begin(event.getEventId() == Event.ID.MappingStart, place);
        starts.push(event);
    }

    private void add(NodeEvent start, Value value) {
        if (start.getAnchor().isPresent()) {
            anchors.put(start.getAnchor().get().getValue(), value);
        }
        tree.add(value);
    }

    private void alias(String name, Place place) {
        refuseAsKey(place);
        Value value = anchors.get(name);
        if (value == null) {
            throw tree.error("the alias *" + name + " needs a complete anchor &" + name + " before it", place);
        }
        if (++aliases > limits.aliases()) {
            throw InputError.limit("aliases", limits.aliases(), "there are too many YAML aliases", "", place);
        }
        weigh(value, tree.depth(), place);
        tree.add(value.at(place));
    }

    private void weigh(Value value, int depth, Place alias) {
        aliasedBytes += VALUE_BYTES;
        if (value instanceof Mapping mapping) {
            tree.allowDepth(depth + 1, alias);
            for (var entry : mapping.entries().entrySet()) {
                aliasedBytes += entry.getKey().length();
                weigh(entry.getValue(), depth + 1, alias);
            }
        } else if (value instanceof Sequence sequence) {
            tree.allowDepth(depth + 1, alias);
            for (Value item : sequence.items()) {
                weigh(item, depth + 1, alias);
            }
        } else if (value.data() instanceof String text) {
            aliasedBytes += text.length();
        }
        if (aliasedBytes > limits.bodyBytes()) {
            throw InputError.limit("bodyBytes", limits.bodyBytes(), "the YAML aliases expand too far", "", alias);
        }
    }

    /** Applies {@code <<: *defaults}. An object's own keys win, and then those of the earlier alias. */
    private Value merged(Value value) {
        if (!(value instanceof Mapping mapping) || !mapping.entries().containsKey(MERGE_KEY)) {
            return value;
        }
        var entries = new LinkedHashMap<>(mapping.entries());
        Value sources = entries.remove(MERGE_KEY);
        for (Value source : sources instanceof Sequence list ? list.items() : List.of(sources)) {
            if (!(source instanceof Mapping defaults)) {
                throw tree.error("'<<' merges an object or a list of objects", source.place());
            }
            defaults.entries().forEach(entries::putIfAbsent);
        }
        return new Mapping(mapping.place(), entries);
    }

    private void check(Optional<String> tag, Place place) {
        if (ended) {
            throw new InputError("a second YAML document starts here, but there may be only one", "", place);
        }
        String name = tag.orElse("!");
        if (!name.equals("!") && !KNOWN_TAGS.contains(name.replace(CORE_TAGS, ""))) {
            throw tree.error("the YAML tag '" + name.replace(CORE_TAGS, "!!") + "' is not supported", place);
        }
    }

    private void refuseAsKey(Place place) {
        if (tree.wantsKey()) {
            throw tree.error("a key must be plain text", place);
        }
    }

    private String describe(MarkedYamlEngineException e) {
        Place start = place(e.getContextMark());
        return start.line() == 0 || e.getContext() == null
                ? e.getProblem()
                : e.getProblem() + " (" + e.getContext() + " that starts on line " + start.line() + ")";
    }

    /** Text copied from a web page brings no-break spaces, which cannot be seen and are no spaces to YAML. */
    private String pastedSpace(String text, int errorLine) {
        int line =
                Place.at(file, text, Math.max(0, text.indexOf(NO_BREAK_SPACE))).line();
        boolean near = text.indexOf(NO_BREAK_SPACE) >= 0 && (line == errorLine || line == errorLine - 1);
        return near ? "; line " + line + " has a no-break space (U+00A0)" : "";
    }

    private Place place(Optional<Mark> mark) {
        return mark.isEmpty()
                ? Place.in(file)
                : new Place(file, mark.get().getLine() + 1, mark.get().getColumn() + 1);
    }
}
