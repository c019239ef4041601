package dev.tickpool.tool.audit.leftover;

import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.tool.audit.life.FieldPath;
import dev.tickpool.tool.audit.life.FieldSnapshot;
import dev.tickpool.tool.audit.life.TouchedLives;
import dev.tickpool.tool.audit.life.TypeField;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds fields such as {@code bornAt = world.time}, which a constructor sets once and a later life reads as its own. No
 * life has changed them, so they show only beside a fresh object, whose constructor has just run.
 */
public final class ConstructorValues {
    private final Map<TypeField, Leftover> read = new LinkedHashMap<>();

    /**
     * Call it after each tick in which the two variants still agree, and after the one in which they part.
     *
     * @param madeAt where the reused variant's constructors wrote each field
     */
    public void look(TouchedLives reused, TouchedLives fresh, Map<TypeField, Call> madeAt, long tick) {
        for (WatchedLife life : reused.all()) {
            WatchedLife twin = fresh.byId(life.id());
            if (twin == null) {
                continue;
            }
            reused.firstUses(life).forEach((name, site) -> {
                Object value = reused.atStart(life).get(name);
                Object freshValue = fresh.atStart(twin).get(name);
                if (site == null
                        || life.slot().type().spec().fields().containsKey(name)
                        || FieldSnapshot.same(value, freshValue)) {
                    return;
                }
                Call made = madeAt.get(new TypeField(life.type(), name));
                var leftover = new Leftover(
                        life,
                        FieldPath.of("", name),
                        Leftover.Home.PROPERTY,
                        FieldSnapshot.asData(value),
                        FieldSnapshot.asData(freshValue),
                        made == null ? null : new Leftover.Write(made, false, false));
                leftover.readAt(new Leftover.Read(site, tick, true));
                read.merge(leftover.field(), leftover, (known, _) -> known.life() == life ? known : leftover);
            });
        }
    }

    /** For each field of the type, that of the latest life to read it. */
    public List<Leftover> readIn(String type) {
        return read.values().stream()
                .filter(each -> each.life().type().equals(type))
                .toList();
    }
}
