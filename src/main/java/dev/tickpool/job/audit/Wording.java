package dev.tickpool.job.audit;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.job.Line;
import dev.tickpool.job.audit.Finding.Kind;
import dev.tickpool.job.audit.Keepers.Keeper;
import dev.tickpool.job.audit.StaleUses.Use;
import dev.tickpool.text.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts what was seen into findings: what happened, and a remedy that fits the type and the place. */
final class Wording {
    private static final int LONGEST_TEXT = 200;

    private Wording() {}

    static Finding leak(Leftover leftover, Difference difference, Census census) {
        String verb = leftover.read == null ? " begins with " : " reads ";
        return of(
                leftover,
                census,
                leftover.life.who + verb + value(leftover, census) + " So in tick " + difference.tick() + " "
                        + difference.symptom() + ". " + remedy(leftover));
    }

    static Finding unreadLeftover(Leftover leftover, Census census) {
        return of(
                leftover,
                census,
                leftover.life.who + " begins with " + value(leftover, census) + " No life read it before writing it.");
    }

    static Finding setOnlyOnReturn(Leftover leftover, Census census) {
        return of(
                leftover,
                census,
                leftover.life.who + " reads " + value(leftover, census)
                        + " An object that its pool makes by growing has not been returned yet: give it the same value as a class field.");
    }

    /** The difference is what a doubt has led to; null for a plain use, and for a life that is only kept. */
    static Finding stale(Use use, @Nullable Difference difference, Census census) {
        Life ended = use.ended();
        Keeper keeper = use.keeper();
        Life owner = keeper == null ? null : keeper.owner();
        String user = use.user() == null ? "A script" : use.user().who.toString();
        String deed = switch (use.deed()) {
            case USE -> use.member() == null ? " hands on " : " uses " + use.member() + " of ";
            case QUESTION -> " asks for " + use.member() + " of ";
            case COMPARISON -> " compares or hands on ";
            case LOOKUP -> " looks up an actor and finds ";
            case NONE -> " still holds ";
        };
        String message = user + deed + ended.who + ", " + ending(ended, census)
                + (keeper == null ? "" : ", and which is kept in " + place(keeper)) + ". "
                + (difference == null
                        ? "Once its slot is reused, that is another actor. "
                        : "Its slot has been reused, so in tick " + difference.tick() + " " + difference.symptom()
                                + ". ")
                + (use.deed() == StaleUses.Deed.NONE ? "No script used it." : remedy(use));
        return new Finding(
                Kind.STALE_REFERENCE,
                owner == null ? ended.type() : owner.type(),
                keeper == null || owner == null ? null : keeper.path().field(),
                keeper == null
                        ? null
                        : owner == null ? keeper.path().field() : keeper.path().text(),
                use.tick(),
                census.seed(),
                use.user() == null ? null : use.user().who,
                use.at(),
                null,
                endLine(ended, census),
                life(ended),
                life(ended),
                message);
    }

    static Finding doubleReturn(DoubleReturns.Seen twice, Census census) {
        Life life = twice.life();
        String which =
                life == null ? "a " + twice.type() + " whose life has ended" : life.who + ", " + ending(life, census);
        return new Finding(
                Kind.DOUBLE_RETURN,
                twice.type(),
                null,
                null,
                twice.tick(),
                census.seed(),
                twice.by() == null ? null : twice.by().who,
                twice.at(),
                null,
                life == null ? null : endLine(life, census),
                null,
                null,
                "release() is called on " + which
                        + ". Once the slot is reused, that call ends another actor. Check active first.");
    }

    static Finding hiddenState(String type, Difference difference, @Nullable Line parting, Census census) {
        String message = "Reusing " + type + " objects changes the results, though no field of theirs shows why: "
                + difference.symptom() + ". Look for what is made once for each object and kept elsewhere, such as a"
                + " generator, an entry in a module's Map or a field of a Java bean, and make it anew for each life.";
        return new Finding(
                Kind.HIDDEN_STATE,
                type,
                null,
                null,
                difference.tick(),
                census.seed(),
                null,
                parting,
                null,
                null,
                null,
                null,
                message);
    }

    static String life(Life life) {
        return life.type() + " #" + life.id() + (life.end == null ? "" : " (returned)");
    }

    /** A leaf as JSON data. */
    static @Nullable Object data(@Nullable Object leaf) {
        return switch (leaf) {
            case Double number when !Double.isFinite(number) -> number.toString();
            case Double number when number == (double) number.longValue() -> number.longValue();
            case Number _, Boolean _ -> leaf;
            case null -> null;
            default -> Words.cut(leaf.toString(), LONGEST_TEXT);
        };
    }

    static String text(@Nullable Object leaf) {
        return leaf == null ? "unset" : String.valueOf(data(leaf));
    }

    private static Finding of(Leftover leftover, Census census, String message) {
        return new Finding(
                Kind.LEAKED_FIELD,
                leftover.life.type(),
                leftover.path.field(),
                leftover.path.text(),
                leftover.read == null ? leftover.tick : leftover.read.tick(),
                census.seed(),
                leftover.life.who,
                leftover.read == null ? null : census.lineOf(leftover.read.site()),
                writeLine(leftover, census),
                null,
                leftover.reused,
                leftover.fresh,
                message);
    }

    private static String value(Leftover leftover, Census census) {
        Line written = writeLine(leftover, census);
        return leftover.path.text() + " as an earlier life left it" + (written == null ? "" : " at " + written) + ": "
                + text(leftover.reused) + ", where a fresh object has "
                + (leftover.fresh == null ? "none" : text(leftover.fresh)) + ".";
    }

    private static String remedy(Leftover leftover) {
        ActorType type = leftover.life.slot.type();
        String root = leftover.path.root();
        int dot = root.indexOf('.');
        int part = dot < 0 ? 0 : Math.max(0, type.part(root.substring(0, dot)));
        String keep = "add '" + root + "' to the type's keeps if it is meant to persist.";
        if (!isScript(type.code(part))) {
            return type.name() + " has no script to reset it, so declare '" + root
                    + "' in the type's fields, which every spawn resets; or " + keep;
        }
        String hook = part == 0 ? "onSpawnFromPool" : "the component's onSpawnFromPool";
        return switch (leftover.home) {
            case PROPERTY -> "Reset it in " + hook + ", or " + keep;
            case COLLECTION -> "Empty or refill it in " + hook + ", or " + keep;
            case CLOSURE -> "It is a variable of a closure: make that closure in " + hook + ", or " + keep;
        };
    }

    private static String remedy(Use use) {
        String hook = isScript(use.ended().slot.type().code(0))
                ? "in " + use.ended().type() + "'s onReturnToPool"
                : "in a listener of its pool's onDespawn";
        Keepers.Form form =
                use.keeper() == null ? Keepers.Form.PLAIN : use.keeper().form();
        return switch (use.deed() == StaleUses.Deed.LOOKUP ? Keepers.Form.KEY : form) {
            case PLAIN -> "Keep the id, and ask world.get(id).";
            case ITEM -> "Take it out " + hook + ", or keep ids and ask world.get(id).";
            case KEY -> "Use the actor's id as the key, or delete the entry " + hook + ".";
            case FUNCTION -> "Drop that function " + hook + ", or have it keep the id and ask world.get(id).";
        };
    }

    private static String place(Keeper keeper) {
        String path = (keeper.owner() == null ? "" : keeper.owner().type() + ".")
                + keeper.path().field();
        return keeper.form() == Keepers.Form.FUNCTION ? "a function in " + path : path;
    }

    private static String ending(Life life, Census census) {
        Life.End end = Objects.requireNonNull(life.end);
        Line line = endLine(life, census);
        return "whose life ended in tick " + end.tick() + " (" + Words.of(end.cause())
                + (line == null ? "" : " at " + line) + ")";
    }

    private static @Nullable Line endLine(Life life, Census census) {
        return life.end == null ? null : census.lineOf(life.end.site());
    }

    private static @Nullable Line writeLine(Leftover leftover, Census census) {
        return leftover.write == null ? null : census.lineOf(leftover.write.site());
    }

    private static boolean isScript(@Nullable Code code) {
        return code instanceof Code.ScriptFile || code instanceof Code.ScriptText;
    }
}
