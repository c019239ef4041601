package dev.tickpool.text;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a user probably meant. */
public final class Suggestion {
    private static final int MOST_LISTED = 24;
    private static final int LONGEST_COMPARED = 64;

    private Suggestion() {}

    /** Such as {@code unknown key 'sise'; did you mean 'size'?}, or the known names if none is near. */
    public static String unknown(String what, String name, Collection<String> known) {
        String start = "unknown " + what + " '" + name + "'";
        String nearest = nearest(name, known);
        if (nearest != null) {
            return start + "; did you mean '" + nearest + "'?";
        }
        if (known.isEmpty()) {
            return start + "; there are none";
        }
        return known.size() > MOST_LISTED ? start : start + "; expected one of: " + String.join(", ", known);
    }

    /** The closest of the known names, if any is a few slips away or has this one as a part. */
    public static @Nullable String nearest(String name, Collection<String> known) {
        String typed = fold(name);
        String best = null;
        int bestDistance = Integer.MAX_VALUE;
        for (String candidate : known) {
            String meant = fold(candidate);
            int distance = distance(typed, meant);
            int shorter = Math.min(typed.length(), meant.length());
            boolean near = distance <= Math.max(1, Math.max(typed.length(), meant.length()) / 3)
                    || (shorter >= 3 && (meant.contains(typed) || typed.contains(meant)));
            if (near && distance < bestDistance) {
                best = candidate;
                bestDistance = distance;
            }
        }
        return best;
    }

    private static String fold(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }

    /** Edits from one to the other, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
