package dev.tickpool.text;

/**
 * What one document may hold.
 *
 * @param bodyBytes the document's size, also once its aliases are expanded
 * @param scriptBytes one script or pattern
 * @param nesting lists and objects inside one another
 * @param aliases YAML aliases
 */
public record DocumentLimits(int bodyBytes, int scriptBytes, int nesting, int aliases) {
    public static final DocumentLimits DEFAULT = new DocumentLimits(16 << 20, 4 << 20, 64, 10_000);

    /** For reading again what was checked when it came in. */
    public static final DocumentLimits NONE =
            new DocumentLimits(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    void allowNesting(int depth, Place place) {
        if (depth > nesting) {
            throw InputError.limit("nesting", nesting, "lists and objects are nested too deep", "", place);
        }
    }
}
