package dev.tickpool.bulletml;

import dev.tickpool.bulletml.Amount.Base;
import dev.tickpool.bulletml.PatternCommand.Action;
import dev.tickpool.bulletml.PatternCommand.Bullet;
import dev.tickpool.bulletml.PatternCommand.Fire;
import dev.tickpool.bulletml.PatternCommand.Reference;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** BulletML's grammar: turns one document's elements into commands. */
final class PatternReader {
    private static final List<String> ORIENTATIONS = List.of("none", "vertical", "horizontal");
    private static final List<String> DIRECTION_TYPES = List.of("aim", "absolute", "relative", "sequence");
    private static final List<String> SPEED_TYPES = List.of("absolute", "relative", "sequence");
    private static final String[] COMMANDS = {
        "fire", "fireRef", "wait", "repeat", "action", "actionRef", "changeDirection", "changeSpeed", "accel", "vanish"
    };

    private final List<Action> topActions = new ArrayList<>();
    private final Labels<Action> actions = new Labels<>("action");
    private final Labels<Fire> fires = new Labels<>("fire");
    private final Labels<Bullet> bullets = new Labels<>("bullet");

    BulletPattern read(Element root) {
        if (!root.name().equals("bulletml")) {
            throw root.tag().error("cannot be the root element; a pattern starts with <bulletml>");
        }
        root.allowChildren("action", "fire", "bullet");
        boolean horizontal = type(root, ORIENTATIONS).equals("horizontal");
        for (Element child : root.children()) {
            switch (child.name()) {
                case "action" -> action(child);
                case "fire" -> fire(child);
                default -> bullet(child);
            }
        }
        actions.checkReferences();
        fires.checkReferences();
        bullets.checkReferences();
        return new BulletPattern(horizontal, List.copyOf(topActions), actions, fires, bullets);
    }

    private PatternCommand command(Element element) {
        Tag tag = element.tag();
        return switch (element.name()) {
            case "action" -> action(element);
            case "actionRef" -> new PatternCommand.ActionRef(tag, actions.refer(reference(element)));
            case "fire" -> fire(element);
            case "fireRef" -> new PatternCommand.FireRef(tag, fires.refer(reference(element)));
            case "wait" -> new PatternCommand.Wait(tag, number(element));
            case "repeat" -> {
                allow(element, "times", "action", "actionRef");
                Amount times = number(element.required("times"));
                yield new PatternCommand.Repeat(
                        tag,
                        times,
                        element.some("action", "actionRef").stream()
                                .map(this::command)
                                .toList());
            }
            case "changeDirection" -> {
                allow(element, "direction", "term");
                yield new PatternCommand.ChangeDirection(tag, measure(element.required("direction")), term(element));
            }
            case "changeSpeed" -> {
                allow(element, "speed", "term");
                yield new PatternCommand.ChangeSpeed(tag, measure(element.required("speed")), term(element));
            }
            case "accel" -> {
                allow(element, "horizontal", "vertical", "term");
                yield new PatternCommand.Accel(
                        tag, measureIn(element, "horizontal"), measureIn(element, "vertical"), term(element));
            }
            default -> {
                element.allowAttributes();
                element.allowOnlyText();
                yield new PatternCommand.Vanish(tag);
            }
        };
    }

    private Action action(Element element) {
        actions.open(element);
        element.allowChildren(COMMANDS);
        int placeAmongTops = topActions.size();
        var action = new Action(
                element.tag(), element.children().stream().map(this::command).toList());
        if (element.attributes().getOrDefault("label", "").startsWith("top")) {
            topActions.add(placeAmongTops, action);
        }
        return actions.define(element, action);
    }

    private Fire fire(Element element) {
        fires.open(element);
        element.allowChildren("direction", "speed", "bullet", "bulletRef");
        Element fired = element.required("bullet", "bulletRef");
        PatternCommand.Shot shot = fired.name().equals("bullet")
                ? bullet(fired)
                : new PatternCommand.BulletRef(bullets.refer(reference(fired)));
        return fires.define(
                element, new Fire(element.tag(), measureIn(element, "direction"), measureIn(element, "speed"), shot));
    }

    private Bullet bullet(Element element) {
        bullets.open(element);
        element.allowChildren("direction", "speed", "action", "actionRef");
        var inlineFirst = new ArrayList<PatternCommand>();
        element.all("action").forEach(child -> inlineFirst.add(command(child)));
        element.all("actionRef").forEach(child -> inlineFirst.add(command(child)));
        return bullets.define(
                element,
                new Bullet(measureIn(element, "direction"), measureIn(element, "speed"), List.copyOf(inlineFirst)));
    }

    private static Reference reference(Element element) {
        element.allowAttributes("label");
        element.allowChildren("param");
        String label = element.attributes().get("label");
        if (label == null) {
            throw element.tag().error("needs a 'label' attribute");
        }
        return new Reference(
                element.tag(),
                label,
                element.children().stream().map(PatternReader::number).toList());
    }

    private static void allow(Element element, String... children) {
        element.allowAttributes();
        element.allowChildren(children);
    }

    private static Amount term(Element change) {
        return number(change.required("term"));
    }

    private static Amount number(Element element) {
        element.allowAttributes();
        return amount(element, Base.ABSOLUTE);
    }

    private static @Nullable Amount measureIn(Element parent, String name) {
        Element element = parent.optional(name);
        return element == null ? null : measure(element);
    }

    /** An amount that may have a {@code type}. */
    private static Amount measure(Element element) {
        element.allowAttributes("type");
        String type = type(element, element.name().equals("direction") ? DIRECTION_TYPES : SPEED_TYPES);
        return amount(element, Objects.requireNonNull(Words.parse(Base.class, type)));
    }

    private static Amount amount(Element element, Base base) {
        element.allowOnlyText();
        return new Amount(element.tag(), base, ExpressionParser.parse(element.tag(), element.text()));
    }

    /** The first of the types is the default. */
    private static String type(Element element, List<String> types) {
        String type = element.attributes().getOrDefault("type", types.getFirst());
        if (!types.contains(type)) {
            throw element.tag()
                    .error("cannot have the type " + Element.quoted(type) + "; use one of " + String.join(", ", types));
        }
        return type;
    }
}
