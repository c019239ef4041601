package dev.tickpool.scenario;

import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;

/** Reads the names of types, pools, actors, components and channels. Any script and any language will do. */
final class Names {
    private Names() {}

    /** A name, or an actor's id. */
    static String read(Node node) {
        return check(node.data() instanceof Long number ? number.toString() : node.text(), node);
    }

    static List<String> readAll(Node list) {
        var names = new ArrayList<String>();
        for (Node item : list.items()) {
            names.add(read(item));
        }
        return List.copyOf(names);
    }

    static String check(String name, Node where) {
        if (name.isBlank()) {
            throw where.error("a name must not be empty");
        }
        return name;
    }

    /** For a name that is addressed as one side of {@code boss.aim} or {@code Player.gun}. */
    static String checkUndotted(String name, Node where) {
        if (name.contains(".")) {
            throw where.error("the name '" + name + "' must not contain '.', which joins an owner to its part");
        }
        return check(name, where);
    }
}
