package dev.tickpool.world.journal;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.world.journal.Edit.Call;
import dev.tickpool.world.journal.Edit.Change;
import dev.tickpool.world.journal.Edit.DeclarePool;
import dev.tickpool.world.journal.Edit.Prerequisite;
import dev.tickpool.world.journal.Edit.PutType;
import dev.tickpool.world.journal.Edit.Release;
import dev.tickpool.world.journal.Edit.Spawn;
import dev.tickpool.world.journal.JournalCommand.Start;
import dev.tickpool.world.journal.JournalCommand.Step;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** Commands as a journal stores them, in format 1. A later release may add to this, and must go on reading it. */
public final class CommandFormat {
    private static final String PLAIN_STEP = object("do", "step");

    private CommandFormat() {}

    public static String write(JournalCommand command) {
        return switch (command) {
            case Start(var bundle, var seed, var params, var origin) ->
                origin == null
                        ? object("do", "start", "body", bundle, "seed", seed, "params", params)
                        : object("do", "start", "body", bundle, "seed", seed, "params", params, "forkedFrom", origin);
            case Step(var input) -> input == null ? PLAIN_STEP : object("do", "step", "input", input.data());
            case PutType(var name, var body, var codeOnly, var _) ->
                object("do", codeOnly ? "code" : "type", "name", name, "body", body.data());
            case DeclarePool(var name, var body) -> object("do", "pool", "name", name, "body", body.data());
            case Spawn(var body) -> object("do", "spawn", "body", body.data());
            case Change(var actor, var body) -> object("do", "change", "name", actor, "body", body.data());
            case Call(var actor, var body) -> object("do", "call", "name", actor, "body", body.data());
            case Release(var actor) -> object("do", "release", "name", actor);
            case Prerequisite(var dependent, var prerequisite, var wanted) ->
                object("do", wanted ? "require" : "unrequire", "name", dependent, "on", prerequisite);
        };
    }

    public static JournalCommand read(String json) {
        return read(Documents.json(json, null, DocumentLimits.NONE));
    }

    static JournalCommand read(Node command) {
        Node name = command.get("name");
        Node body = command.get("body");
        String verb = command.get("do").text();
        return switch (verb) {
            case "start" ->
                new Start(
                        body.object(),
                        command.get("seed").orNull(seed -> seed.whole(Long.MIN_VALUE, Long.MAX_VALUE)),
                        command.get("params").object(),
                        command.get("forkedFrom").orNull(CommandFormat::origin));
            case "step" -> new Step(command.has("input") ? command.get("input") : null);
            case "type", "code" -> new PutType(name.text(), body, verb.equals("code"), DocumentLimits.NONE);
            case "pool" -> new DeclarePool(name.text(), body);
            case "spawn" -> new Spawn(body);
            case "change" -> new Change(name.text(), body);
            case "call" -> new Call(name.text(), body);
            case "release" -> new Release(name.text());
            case "require", "unrequire" ->
                new Prerequisite(name.text(), command.get("on").text(), verb.equals("require"));
            default -> throw command.get("do").error("this release does not know the command '" + verb + "'");
        };
    }

    private static ForkOrigin origin(Node origin) {
        return new ForkOrigin(origin.get("world").text(), origin.get("tick").whole(0, Long.MAX_VALUE));
    }

    private static String object(@Nullable Object... keysAndValues) {
        var object = new LinkedHashMap<@Nullable Object, @Nullable Object>();
        for (int key = 0; key < keysAndValues.length; key += 2) {
            object.put(keysAndValues[key], keysAndValues[key + 1]);
        }
        return Json.text(object);
    }
}
