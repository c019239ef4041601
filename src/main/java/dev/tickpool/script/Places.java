package dev.tickpool.script;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.module.ModuleSyntax;
import dev.tickpool.script.graal.CallStack;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** Puts GraalJS's errors in the user's terms: their files, their lines, and none of the runtime's frames. */
final class Places {
    private static final int FRAMES_KEPT = 20;
    private static final int LONGEST_REASON = 2000;
    private static final Pattern MISSING =
            Pattern.compile("(?:Cannot find|Error reading) module '(.*)' imported from (.*?)(?:: Socket IO.*)?$");
    private static final Pattern NOT_EXPORTED =
            Pattern.compile("The requested module '(.*)' does not provide an export named '(.*)'");
    private static final Pattern POSITION = Pattern.compile("^SyntaxError: .*?:\\d+:\\d+ ");
    private static final Pattern STACK_ENTRY =
            Pattern.compile("(" + Modules.WORLD + "/.{1,1000}?):(\\d{1,9}):(\\d{1,9})");

    private final Modules modules;

    Places(Modules modules) {
        this.modules = modules;
    }

    String reason(PolyglotException error) {
        String message = String.valueOf(error.getMessage());
        InputError fault = faultOf(message);
        if (fault != null) {
            return fault.reason();
        }
        Matcher missing = MISSING.matcher(message);
        if (missing.find()) {
            return "the imported module '" + modules.spell(missing.group(1)) + "' is not there: a script imports "
                    + "\"tickpool\", \"tickpool/patterns\", \"tickpool/test\", a file by its relative path,"
                    + " or a package in node_modules";
        }
        if (error.isSyntaxError()) {
            message = POSITION.matcher(message.lines().findFirst().orElse("")).replaceFirst("SyntaxError: ");
        }
        return Words.cut(inUsersTerms(message), LONGEST_REASON);
    }

    /** A script may print an error's {@code stack}, which has GraalJS's paths and the compiled code's lines. */
    String inUsersTerms(String text) {
        if (!text.contains("/")) {
            return text;
        }
        return STACK_ENTRY.matcher(text).replaceAll(entry -> {
            ScriptError.Place place =
                    modules.origin(entry.group(1), Integer.parseInt(entry.group(2)), Integer.parseInt(entry.group(3)));
            return Matcher.quoteReplacement(place.script() == null ? entry.group() : spell(place));
        });
    }

    ScriptError.Place of(PolyglotException error) {
        InputError fault = faultOf(String.valueOf(error.getMessage()));
        if (fault != null && fault.file() != null) {
            return new ScriptError.Place(fault.file(), fault.line(), fault.column(), List.of());
        }
        Matcher missing = MISSING.matcher(String.valueOf(error.getMessage()));
        if (missing.find()) {
            return ofImport(missing.group(2), missing.group(1));
        }
        Matcher unknown = NOT_EXPORTED.matcher(String.valueOf(error.getMessage()));
        SourceSection section = error.getSourceLocation();
        UserModule importer =
                section == null ? null : modules.at(section.getSource().getPath());
        if (importer != null && unknown.find()) {
            for (ModuleSyntax.Taken taken : importer.syntax().taken()) {
                if (taken.specifier().equals(unknown.group(1)) && taken.name().equals(unknown.group(2))) {
                    return importer.origin(taken.line(), taken.column());
                }
            }
        }
        ScriptError.Place top = error.isSyntaxError() ? of(error.getSourceLocation()) : ScriptError.Place.UNKNOWN;
        var stack = new ArrayList<String>();
        for (PolyglotException.StackFrame frame : error.getPolyglotStackTrace()) {
            if (!frame.isGuestFrame()) {
                continue;
            }
            // A loop that was compiled while it ran has no place, but the error knows the function that it is in.
            boolean unplaced = frame.getSourceLocation() == null && stack.isEmpty();
            ScriptError.Place place = of(unplaced ? error.getSourceLocation() : frame.getSourceLocation());
            if (place.script() != null) {
                top = top.script() == null ? place : top;
                stack.add(spell(CallStack.functionName(frame.getRootName()), place));
                if (stack.size() == FRAMES_KEPT) {
                    break;
                }
            }
        }
        return new ScriptError.Place(top.script(), top.line(), top.column(), List.copyOf(stack));
    }

    ScriptError.Place of(@Nullable SourceSection section) {
        return section == null
                ? ScriptError.Place.UNKNOWN
                : modules.origin(section.getSource().getPath(), section.getStartLine(), section.getStartColumn());
    }

    ScriptError.Place ofCaller() {
        CallStack.Call call = CallStack.innermost(path -> modules.nameOf(path) != null);
        return call == null ? ScriptError.Place.UNKNOWN : of(call);
    }

    /** The user's calls under way, as an error's stack has them. */
    List<String> stack() {
        return CallStack.all(path -> modules.nameOf(path) != null, FRAMES_KEPT).stream()
                .map(frame -> spell(frame.function(), of(frame.call())))
                .toList();
    }

    ScriptError.Place of(CallStack.Call call) {
        return modules.origin(call.path(), call.line(), call.column());
    }

    /** What we know of a failed import beyond this message of GraalJS. */
    private @Nullable InputError faultOf(String message) {
        Matcher missing = MISSING.matcher(message);
        if (missing.find()) {
            return modules.faultOf(missing.group(1));
        }
        return message.contains("Could not resolve indirect export entry") ? modules.unknownNamePassedOn() : null;
    }

    /** GraalJS does not say where a failed import stands, so this looks among the importer's for one that leads there. */
    private ScriptError.Place ofImport(String importer, String imported) {
        UserModule file = modules.at(importer);
        if (file == null) {
            return ScriptError.Place.UNKNOWN;
        }
        Path sought = Modules.parse(imported).normalize();
        return file.syntax().requests().stream()
                .filter(request -> request.specifier().equals(imported)
                        || Modules.absolute(Modules.parse(request.specifier())).equals(sought)
                        || file.realPath()
                                .resolveSibling(request.specifier())
                                .normalize()
                                .equals(sought))
                .findFirst()
                .map(request -> file.origin(request.line(), request.column()))
                .orElse(new ScriptError.Place(file.name(), 0, 0, List.of()));
    }

    private static String spell(String function, ScriptError.Place place) {
        return function + " (" + spell(place) + ")";
    }

    private static String spell(ScriptError.Place place) {
        return place.script() + ":" + place.line() + ":" + place.column();
    }
}
