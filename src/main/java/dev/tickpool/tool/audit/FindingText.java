package dev.tickpool.tool.audit;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.play.SourceLine;
import dev.tickpool.text.Words;
import dev.tickpool.tool.audit.Finding.Kind;
import dev.tickpool.tool.audit.leftover.Leftover;
import dev.tickpool.tool.audit.life.FieldSnapshot;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.WatchedLife;
import dev.tickpool.tool.audit.stale.DoubleReturns;
import dev.tickpool.tool.audit.stale.ReferencePaths;
import dev.tickpool.tool.audit.stale.ReferencePaths.Location;
import dev.tickpool.tool.audit.stale.StaleUses;
import dev.tickpool.tool.audit.stale.StaleUses.Use;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts what was seen into findings: what happened, and a remedy that fits the type and the place. */
final class FindingText {

    private FindingText() {}

    static Finding leftover(Leftover leftover, Divergence difference, LifeIndex lives) {
        String verb = leftover.read() == null ? " begins with " : " reads ";
        return of(
                leftover,
                lives,
                leftover.life().who() + verb + value(leftover, lives) + " So in tick " + difference.tick() + " "
                        + difference.symptom() + ". " + remedy(leftover));
    }

    static Finding unreadLeftover(Leftover leftover, LifeIndex lives) {
        return of(
                leftover,
                lives,
                leftover.life().who() + " begins with " + value(leftover, lives)
                        + " No life read it before writing it.");
    }

    static Finding keptLeftover(Leftover leftover, LifeIndex lives) {
        return of(
                leftover,
                lives,
                leftover.life().who() + " reads " + value(leftover, lives)
                        + " The type keeps it, so this is no finding. If it is not meant to persist, reset it in onSpawnFromPool.");
    }

    static Finding setOnlyOnReturn(Leftover leftover, LifeIndex lives) {
        return of(
                leftover,
                lives,
                leftover.life().who() + " reads " + value(leftover, lives)
                        + " An object that its pool makes by growing has not been returned yet: give it the same value as a class field.");
    }

    /** The difference is what a doubt has led to; null for a plain use, and for a life that is only kept. */
    static Finding stale(Use use, @Nullable Divergence difference, LifeIndex lives) {
        WatchedLife ended = use.ended();
        Location location = use.location();
        WatchedLife owner = location == null ? null : location.owner();
        String user = use.user() == null ? "A script" : use.user().who().toString();
        String action = switch (use.action()) {
            case USE -> use.member() == null ? " hands on " : " uses " + use.member() + " of ";
            case QUESTION -> " asks for " + use.member() + " of ";
            case COMPARISON -> " compares or hands on ";
            case LOOKUP -> " looks up an actor and finds ";
            case CALL -> " calls " + ("".equals(use.member()) ? "a function" : use.member()) + " of ";
            case NONE -> " still holds ";
        };
        String message = user + action + ended.who() + ", " + ending(ended, lives)
                + (location == null ? "" : ", and which is kept in " + place(location)) + ". "
                + (use.action() == StaleUses.Action.CALL
                        ? "It goes on running for a life that is over. "
                        : difference == null
                                ? "Once its slot is reused, that is another actor. "
                                : "Its slot has been reused, so in tick " + difference.tick() + " "
                                        + difference.symptom() + ". ")
                + (use.action() == StaleUses.Action.NONE ? "No script used it." : remedy(use))
                + (use.user() == null && use.action() != StaleUses.Action.NONE
                        ? " If setTimeout or setInterval runs this, clear it in onReturnToPool, or stop what set it."
                        : "");
        return new Finding(
                Kind.STALE_REFERENCE,
                owner == null ? ended.type() : owner.type(),
                location == null || owner == null ? null : location.path().field(),
                location == null
                        ? null
                        : owner == null
                                ? location.path().field()
                                : location.path().text(),
                use.tick(),
                lives.seed(),
                use.user() == null ? null : use.user().who(),
                use.at(),
                null,
                endLine(ended, lives),
                ended.label(),
                ended.label(),
                message);
    }

    static Finding doubleReturn(DoubleReturns.Seen twice, LifeIndex lives) {
        WatchedLife life = twice.life();
        String which =
                life == null ? "a " + twice.type() + " whose life has ended" : life.who() + ", " + ending(life, lives);
        return new Finding(
                Kind.DOUBLE_RETURN,
                twice.type(),
                null,
                null,
                twice.tick(),
                lives.seed(),
                twice.by() == null ? null : twice.by().who(),
                twice.at(),
                null,
                life == null ? null : endLine(life, lives),
                null,
                null,
                "release() is called on " + which
                        + ". Once the slot is reused, that call ends another actor. Check active first.");
    }

    static Finding hiddenState(String type, Divergence difference, @Nullable SourceLine parting, LifeIndex lives) {
        String message = "Reusing " + type + " objects changes the results, though no field of theirs shows why: "
                + difference.symptom() + ". Look for what is made once for each object and kept elsewhere, such as a"
                + " generator, an entry in a module's Map or a field of a Java bean, and make it anew for each life.";
        return new Finding(
                Kind.HIDDEN_STATE,
                type,
                null,
                null,
                difference.tick(),
                lives.seed(),
                null,
                parting,
                null,
                null,
                null,
                null,
                message);
    }

    static String text(@Nullable Object leaf) {
        return leaf == null ? "unset" : String.valueOf(FieldSnapshot.asData(leaf));
    }

    private static Finding of(Leftover leftover, LifeIndex lives, String message) {
        return new Finding(
                Kind.LEAKED_FIELD,
                leftover.life().type(),
                leftover.value().path().field(),
                leftover.value().path().text(),
                leftover.tick(),
                lives.seed(),
                leftover.life().who(),
                leftover.read() == null ? null : lives.lineOf(leftover.read().site()),
                writeLine(leftover, lives),
                null,
                leftover.value().reused(),
                leftover.value().fresh(),
                message);
    }

    private static String value(Leftover leftover, LifeIndex lives) {
        SourceLine written = writeLine(leftover, lives);
        return leftover.value().path().text() + " as an earlier life left it"
                + (written == null ? "" : " at " + written) + ": "
                + text(leftover.value().reused()) + ", where a fresh object has "
                + (leftover.value().fresh() == null
                        ? "none"
                        : text(leftover.value().fresh())) + ".";
    }

    private static String remedy(Leftover leftover) {
        ActorType type = leftover.life().slot().type();
        String root = leftover.value().path().root();
        int dot = root.indexOf('.');
        int part = dot < 0 ? 0 : Math.max(0, type.part(root.substring(0, dot)));
        String keep = "add '" + root + "' to the type's keeps if it is meant to persist.";
        if (!isScript(type.code(part)) && leftover.value().home() != Leftover.Home.SLOT_TABLE) {
            return type.name() + " has no script to reset it, so declare '" + root
                    + "' in the type's fields, which every spawn resets; or " + keep;
        }
        String hook = part == 0 ? "onSpawnFromPool" : "the component's onSpawnFromPool";
        return switch (leftover.value().home()) {
            case PROPERTY -> "Reset it in " + hook + ", or " + keep;
            case COLLECTION -> "Empty or refill it in " + hook + ", or " + keep;
            case SLOT_TABLE -> "A slot has one poolIndex for all its lives: reset its entry at each spawn, or " + keep;
            case CLOSURE -> "It is a variable of a closure: make that closure in " + hook + ", or " + keep;
        };
    }

    private static String remedy(Use use) {
        String hook = isScript(use.ended().slot().type().code(0))
                ? "in " + use.ended().type() + "'s onReturnToPool"
                : "in a listener of its pool's onDespawn";
        ReferencePaths.Form form = use.location() == null
                ? ReferencePaths.Form.PLAIN
                : use.location().form();
        return switch (use.action() == StaleUses.Action.LOOKUP ? ReferencePaths.Form.KEY : form) {
            case PLAIN ->
                use.action() == StaleUses.Action.CALL
                        ? "Drop that function " + hook + "."
                        : "Keep the id, and ask world.get(id).";
            case ITEM -> "Take it out " + hook + ", or keep ids and ask world.get(id).";
            case KEY -> "Use the actor's id as the key, or delete the entry " + hook + ".";
            case FUNCTION -> "Drop that function " + hook + ", or have it keep the id and ask world.get(id).";
        };
    }

    private static String place(Location location) {
        String path = (location.owner() == null ? "" : location.owner().type() + ".")
                + location.path().field();
        return location.form() == ReferencePaths.Form.FUNCTION ? "a function in " + path : path;
    }

    private static String ending(WatchedLife life, LifeIndex lives) {
        WatchedLife.End end = Objects.requireNonNull(life.end());
        SourceLine line = endLine(life, lives);
        return "whose life ended in tick " + end.tick() + " (" + Words.of(end.cause())
                + (line == null ? "" : " at " + line) + ")";
    }

    private static @Nullable SourceLine endLine(WatchedLife life, LifeIndex lives) {
        return life.end() == null ? null : lives.lineOf(life.end().site());
    }

    private static @Nullable SourceLine writeLine(Leftover leftover, LifeIndex lives) {
        return leftover.value().write() == null
                ? null
                : lives.lineOf(leftover.value().write().site());
    }

    private static boolean isScript(@Nullable Code code) {
        return code instanceof Code.ScriptFile || code instanceof Code.ScriptText;
    }
}
