package dev.tickpool.scenario;

import dev.tickpool.bulletml.BulletPattern;
import dev.tickpool.bulletml.PatternError;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads where the behaviour of a type or a component comes from. */
final class CodeReader {
    static final List<String> PATTERN_KEYS = List.of("file", "pool", "target", "rank");
    static final List<String> KINDS = List.of("script", "source", "bean", "bulletml");

    private static final String PARAMS = "params.";
    private static final double DEFAULT_RANK = 0.5;

    private final ScriptCollector sources;
    private final Node params;

    CodeReader(ScriptCollector sources, Node params) {
        this.sources = sources;
        this.params = params;
    }

    /** Null if the owner has none. {@code ownerPath} is its path in a scenario, also when it comes alone in a body. */
    @Nullable
    Code read(Node owner, String ownerPath) {
        String kind = "";
        for (String key : KINDS) {
            if (owner.get(key).present()) {
                if (!kind.isEmpty()) {
                    throw owner.get(key).error("give either '" + kind + "' or '" + key + "', not both");
                }
                kind = key;
            }
        }
        Node code = owner.get(kind);
        String label = ownerPath + ".source";
        return switch (kind) {
            case "script" -> new Code.ScriptFile(sources.script(code));
            case "source" -> new Code.ScriptText(label, sources.inline(label, code));
            case "bean" -> new Code.Bean(Names.read(code));
            case "bulletml" -> pattern(code.keys(PATTERN_KEYS));
            default -> null;
        };
    }

    private Code pattern(Node bulletml) {
        Node file = bulletml.get("file");
        String path = ScriptCollector.relative(file.text(), file);
        try {
            BulletPattern.read(path, sources.text(path, file));
        } catch (PatternError e) {
            throw new InputError(e.reason(), "", new Place(e.file(), e.line(), 0));
        }
        return new Code.Pattern(
                path,
                Names.read(bulletml.get("pool")),
                bulletml.get("target").orNull(Names::read),
                bulletml.get("rank").or(DEFAULT_RANK, this::rank));
    }

    private double rank(Node given) {
        Node rank = given;
        if (given.isText() && given.text().startsWith(PARAMS)) {
            String name = given.text().substring(PARAMS.length());
            if (!params.has(name)) {
                throw given.error(
                        Suggestion.unknown("param", name, params.entries().keySet()));
            }
            rank = params.get(name);
        }
        if (rank.number() < 0 || rank.number() > 1) {
            throw rank.expected("a rank from 0 to 1");
        }
        return rank.number();
    }
}
