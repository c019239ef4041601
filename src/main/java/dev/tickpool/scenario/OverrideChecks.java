package dev.tickpool.scenario;

import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Refuses an override that looks like a typo. Params, fields, args and cells may be any JSON, so no reader of the scenario
 * would notice a misspelt key there, or text where a script computes with a number.
 */
final class OverrideChecks {
    /** How to write the override so that it is let through. */
    private final String insisting;

    private final Node value;

    /** The key is as it was typed, and the value's place is where an error is put. */
    OverrideChecks(String key, Node value) {
        this(value, "+" + key + "=...");
    }

    private OverrideChecks(Node value, String insisting) {
        this.insisting = insisting;
        this.value = value;
    }

    /** For an override that is an entry of an object, and not a line of the form KEY=VALUE. */
    static OverrideChecks ofEntry(String key, Node value) {
        return new OverrideChecks(value, "the key as '+" + key + "'");
    }

    void refuseParam(Map<String, Node> params, String name, KeyPath inside) {
        Node param = params.get(name);
        if (param == null) {
            throw error(Suggestion.unknown("param", name, params.keySet()), "to add it");
        }
        follow(param, inside, "key");
    }

    void refuse(Node document, KeyPath path) {
        List<String> steps = path.steps();
        String part = steps.size() > 2 ? steps.get(0) + "." + steps.get(2) : "";
        if (path.first().equals("params")) {
            follow(document.get("params"), path.after(1), "param");
        } else if (path.first().equals("tables") && steps.size() > 2) {
            followCell(document.get("tables").get(steps.get(1)), path.after(2));
        } else if (part.equals("types.fields")) {
            follow(fieldsOf(steps.get(1), document), path.after(3), steps.get(1) + " field");
        } else if (part.equals("actors.fields") && steps.size() > 3) {
            followActorField(document, new KeyPath(steps.subList(0, 2)).get(document), path.after(3));
        } else if (part.equals("actors.fields") || part.equals("actors.args")) {
            compare(path.get(document), value);
        }
    }

    private static Node fieldsOf(String type, Node document) {
        return new TableRows(document.get("tables"))
                .fill(document.get("types").get(type))
                .get("fields");
    }

    private void followCell(Node table, KeyPath cell) {
        List<Node> rows = table.items();
        KeyPath column = cell.after(1);
        follow(rows.get(cell.index()), column, "column");
        List<Node> values = rows.stream().map(column::get).filter(Node::present).toList();
        if (column.get(rows.get(cell.index())).isObject() || values.isEmpty() || !value.present()) {
            return;
        }
        // A cell keeps the type of its column, also where it was empty. YAML would read 007 as 7.
        if (values.stream().allMatch(Node::isText) && !value.isText()) {
            throw error(
                    value.expected("text, as in the rest of the column (put it in quotes)")
                            .reason(),
                    "if that is meant");
        }
        if (values.stream().noneMatch(Node::isText)) {
            compare(values.getFirst(), value);
        }
    }

    /** A field that the type lacks is left to {@link ActorChecks}, since no actor may add one. */
    private void followActorField(Node document, Node actor, KeyPath field) {
        Node type = actor.get("pool").present()
                ? document.get("pools").get(Names.read(actor.get("pool"))).get("type")
                : actor.get("type");
        Node declared = type.present() ? fieldsOf(Names.read(type), document) : Node.of(null);
        for (Node fields : List.of(actor.get("fields"), declared)) {
            if (field.match(fields.entries().keySet()) > 0) {
                follow(fields, field, "field");
                return;
            }
        }
    }

    private void follow(Node at, KeyPath rest, String noun) {
        if (rest.isEmpty()) {
            compare(at, value);
        } else if (at.isList()) {
            Node item = new KeyPath(List.of(rest.first())).get(at);
            if (item.present()) {
                follow(item, rest.after(1), "key");
            }
        } else if (at.isObject() || !at.present()) {
            int count = rest.match(at.entries().keySet());
            if (count == 0) {
                throw error(Suggestion.unknown(noun, rest.first(), at.entries().keySet()), "to add it");
            }
            follow(at.get(rest.key(count)), rest.after(count), "key");
        }
    }

    private void compare(Node old, Node given) {
        if (old.isObject() && given.isObject()) {
            compareKeys(old, given);
        } else if (old.isList() && given.isList()) {
            List<Node> items = old.items();
            if (!items.isEmpty() && items.stream().allMatch(item -> item.data() instanceof Number)) {
                given.items().forEach(item -> compare(items.getFirst(), item));
            }
        } else if (given.isText() && (old.data() instanceof Number || old.data() instanceof Boolean)) {
            String wanted = old.data() instanceof Number ? "a number" : "true or false";
            throw error(given.expected(wanted).reason() + correction(old, given.text()), "if text is meant");
        }
    }

    /** An object that replaces another may have other keys, but hardly one that nearly spells a key that it drops. */
    private void compareKeys(Node old, Node given) {
        var dropped = new ArrayList<>(old.entries().keySet());
        dropped.removeIf(given::has);
        given.entries().forEach((name, entry) -> {
            if (old.has(name)) {
                compare(old.get(name), entry);
            } else if (Suggestion.nearest(name, dropped) != null) {
                throw error(Suggestion.unknown("key", name, dropped), "to add it");
            }
        });
    }

    private static String correction(Node old, String text) {
        String meant = old.data() instanceof Boolean
                ? Suggestion.nearest(text, List.of("true", "false"))
                : text.replaceAll("^(\\d{1,3}),(\\d{3})$", "$1$2")
                        .replace(',', '.')
                        .replaceAll("[oO](?![a-np-z])", "0")
                        .replaceAll("[_\\s]|[a-z]+$", "");
        return meant != null && meant.matches("true|false|-?\\d+(\\.\\d+)?") ? "; did you mean " + meant + "?" : "";
    }

    private InputError error(String reason, String purpose) {
        return value.error(reason + " (write " + insisting + " " + purpose + ")");
    }
}
