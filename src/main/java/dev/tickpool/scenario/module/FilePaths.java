package dev.tickpool.scenario.module;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** The paths of a world's files: text with {@code /}, from the scenario's folder, and the same on every system. */
public final class FilePaths {
    /** How many folders above the scenario's a file may lie. */
    public static final int MOST_LEVELS_UP = 16;

    private static final Pattern MODULE = Pattern.compile("\\.([cm]?js|m?ts|json)$");

    private static final Pattern TILED = Pattern.compile("(?i)\\.t[ms]?[xj]$");

    private FilePaths() {}

    /** With no {@code .} steps, and {@code ..} only at the start. */
    public static String normalise(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        return String.join("/", steps);
    }

    public static String beside(String file, String relative) {
        return normalise(file.substring(0, file.lastIndexOf('/') + 1) + relative);
    }

    /** Only these are looked for, so that an import does not become a way to read other files. */
    public static boolean isModule(String path) {
        return MODULE.matcher(path).find();
    }

    /** A map, a tileset or a template. */
    public static boolean isTiled(String path) {
        return TILED.matcher(path).find();
    }

    public static boolean isInPackage(String path) {
        return ("/" + path).contains("/node_modules/");
    }

    public static boolean isTypeScript(String path) {
        return path.endsWith(".ts") || path.endsWith(".mts");
    }
}
