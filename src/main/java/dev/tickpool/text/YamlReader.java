package dev.tickpool.text;

import dev.tickpool.text.Value.Mapping;
import dev.tickpool.text.Value.Scalar;
import dev.tickpool.text.Value.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.ConstructNode;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.resolver.CoreScalarResolver;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Has SnakeYAML compose one document by YAML 1.2's core schema, and keeps each value's place. */
record YamlReader(@Nullable String file, DocumentLimits limits) {
    private static final Set<Tag> TEXT = Set.of(Tag.STR, Tag.MERGE, Tag.ENV_TAG);
    private static final ScalarResolver RESOLVER = resolver();
    private static final CoreSchema SCHEMA = new CoreSchema() {
        @Override
        public ScalarResolver getScalarResolver() {
            return RESOLVER;
        }
    };
    private static final Map<Tag, ConstructNode> CONSTRUCTORS = SCHEMA.getSchemaTagConstructors();
    private static final char NO_BREAK_SPACE = 0xA0;

    /** Reading a number takes time that grows with the square of its length. */
    private static final int LONGEST_NUMBER = 1000;

    /** SnakeYAML's core schema overlooks {@code ~}, {@code Null} and {@code NULL}. */
    private static ScalarResolver resolver() {
        var resolver = new CoreScalarResolver(true);
        resolver.addImplicitResolver(Tag.NULL, CoreScalarResolver.NULL, "~N");
        return resolver;
    }

    Value read(String text) {
        // With the default buffer, a long scalar is copied again for each kilobyte of it.
        var settings = LoadSettings.builder()
                .setSchema(SCHEMA)
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setAllowNonScalarKeys(true)
                .setBufferSize(text.length() + 2)
                .build();
        try {
            return only(new Composer(settings, new BoundedYaml(settings, text, file, limits)));
        } catch (MarkedYamlEngineException e) {
            Place place = place(file, e.getProblemMark());
            throw new InputError("not valid YAML: " + describe(e) + pastedSpace(text, place.line()), "", place);
        } catch (ReaderException e) {
            String reason = "YAML does not allow the character U+%04X".formatted(e.getCodePoint())
                    + (e.getCodePoint() == 0 ? "; save the file as UTF-8" : "");
            throw new InputError(reason, "", Place.at(file, text, Math.max(0, text.indexOf(e.getCodePoint()))));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw new InputError("not valid YAML: " + e.getMessage(), "", Place.in(file));
        }
    }

    private Value only(Composer documents) {
        Value root = documents.hasNext() ? value(documents.next(), "", 1) : new Scalar(Place.in(file), null);
        while (documents.hasNext()) {
            Value more = value(documents.next(), "", 1);
            if (more.data() != null) {
                throw new InputError("a second YAML document starts here, but there may be only one", "", more.place());
            }
        }
        return root;
    }

    private Value value(org.snakeyaml.engine.v2.nodes.Node node, String path, int depth) {
        Place place = place(file, node.getStartMark());
        if (node instanceof MappingNode mapping && node.getTag().equals(Tag.MAP)) {
            limits.allowNesting(depth, place);
            var object = new Mapping(place, new LinkedHashMap<>());
            for (var entry : mapping.getValue()) {
                Place keyPlace = place(file, entry.getKeyNode().getStartMark());
                if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                    throw new InputError("a key must be plain text", path, keyPlace);
                }
                Value value = value(entry.getValueNode(), Node.pathTo(path, key.getValue()), depth + 1);
                object.add(path, key.getValue(), value.at(keyPlace));
            }
            return object;
        }
        if (node instanceof SequenceNode sequence && node.getTag().equals(Tag.SEQ)) {
            limits.allowNesting(depth, place);
            var items = new ArrayList<Value>();
            sequence.getValue().forEach(item -> items.add(value(item, Node.pathTo(path, items.size()), depth + 1)));
            return new Sequence(place, items);
        }
        if (node instanceof ScalarNode scalar && TEXT.contains(node.getTag())) {
            return new Scalar(place, scalar.getValue());
        }
        if (node instanceof ScalarNode scalar
                && Set.of(Tag.INT, Tag.FLOAT, Tag.BOOL, Tag.NULL).contains(node.getTag())) {
            return typed(scalar, path, place);
        }
        throw new InputError("the YAML tag '" + spell(node.getTag()) + "' is not supported here", path, place);
    }

    /** SnakeYAML's constructors trust a tag, so the text is first held against it. */
    private static Scalar typed(ScalarNode scalar, String path, Place place) {
        Tag tag = RESOLVER.resolve(scalar.getValue(), true);
        if (!tag.equals(scalar.getTag())
                && !(tag.equals(Tag.INT) && scalar.getTag().equals(Tag.FLOAT))) {
            throw new InputError("this value is no " + spell(scalar.getTag()), path, place);
        }
        if (scalar.getValue().length() > LONGEST_NUMBER) {
            throw new InputError("a number may have at most " + LONGEST_NUMBER + " digits", path, place);
        }
        Object data = Objects.requireNonNull(CONSTRUCTORS.get(tag)).construct(scalar);
        return data instanceof Number number ? Scalar.number(number, path, place) : new Scalar(place, data);
    }

    private static String spell(Tag tag) {
        return tag.getValue().replace(Tag.PREFIX, "!!");
    }

    private String describe(MarkedYamlEngineException e) {
        Place start = place(file, e.getContextMark());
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

    static Place place(@Nullable String file, Optional<Mark> mark) {
        return mark.map(at -> new Place(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(Place.in(file));
    }
}
