package dev.tickpool.script.host;

import dev.tickpool.engine.report.Inspection;
import dev.tickpool.engine.spec.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.graalvm.polyglot.HostAccess;
import org.jspecify.annotations.Nullable;

/** Builds Java data from what the runtime reads out of a script's, up to a depth and a number of values. */
public final class DataSink {
    /** A JavaScript Map, which an audit spells differently from an object. */
    public record Keyed(Map<String, @Nullable Object> entries) {}

    /** Text counts as one more value for each this many characters. */
    private static final int CHARACTERS_A_VALUE = 16;

    private final boolean json;
    private final int maxDepth;
    private final Deque<Consumer<@Nullable Object>> open = new ArrayDeque<>();
    private long room;
    private String key = "";
    private @Nullable Object result;

    /** @param json whether to give JSON data only, rather than keep references, maps and all numbers as they are */
    public DataSink(boolean json, int maxDepth, int maxValues) {
        this.json = json;
        this.maxDepth = maxDepth;
        room = maxValues;
    }

    public @Nullable Object result() {
        return result;
    }

    @HostAccess.Export
    public boolean hasRoom() {
        return room > 0;
    }

    @HostAccess.Export
    public boolean tooDeep() {
        return open.size() >= maxDepth;
    }

    @HostAccess.Export
    public void nothing() {
        add(null);
    }

    @HostAccess.Export
    public void flag(boolean value) {
        add(value);
    }

    @HostAccess.Export
    public void number(double value) {
        if (value == Math.rint(value) && Math.abs(value) <= 0x1p53) {
            add((long) value);
        } else {
            add(json && !Double.isFinite(value) ? null : value);
        }
    }

    @HostAccess.Export
    public void text(String value) {
        add(fit(value));
    }

    /** The life is the actor's id, negated if that life has ended. */
    @HostAccess.Export
    public void reference(double life, String type) {
        long id = (long) Math.abs(life);
        add(json ? new TreeMap<>(Map.of("id", id, "type", type)) : new Inspection.Reference(id, type, life > 0));
    }

    @HostAccess.Export
    public void key(String name) {
        key = fit(name);
    }

    @HostAccess.Export
    public void beginList() {
        var list = new ArrayList<@Nullable Object>();
        add(list);
        open.push(list::add);
    }

    @HostAccess.Export
    public void beginObject() {
        beginMembers(false);
    }

    @HostAccess.Export
    public void beginMap() {
        beginMembers(!json);
    }

    @HostAccess.Export
    public void end() {
        if (room <= 0) {
            key = "[cut]";
            open.element().accept("[cut: the limit 'outputValues' was reached]");
        }
        open.pop();
    }

    private void beginMembers(boolean keyed) {
        var members = new LinkedHashMap<String, @Nullable Object>();
        add(keyed ? new Keyed(members) : members);
        open.push(value -> members.put(key, value));
    }

    private String fit(String text) {
        String kept = Words.cut(text, Math.clamp(room * CHARACTERS_A_VALUE, CHARACTERS_A_VALUE, Integer.MAX_VALUE));
        room -= kept.length() / CHARACTERS_A_VALUE;
        return kept;
    }

    private void add(@Nullable Object value) {
        room--;
        if (open.isEmpty()) {
            result = value;
        } else {
            open.element().accept(value);
        }
    }
}
