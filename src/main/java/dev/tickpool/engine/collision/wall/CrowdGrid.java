package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the members of a crowd by the rectangles that the rest of their moves sweep. Unlike a {@code TargetGrid}, it lets
 * a member change its way any number of times.
 */
final class CrowdGrid {
    /** A rectangle that spans more cells than this along an axis is quicker to test against everything. */
    private static final int WIDEST = 8;

    /** One member's place in the grid. */
    static final class Entry {
        private final Blocker member;
        private @Nullable Area area;
        private boolean wide;
        private long lastSearch;

        Entry(Blocker member) {
            this.member = member;
        }
    }

    private final double perUnit;
    private final Long2ObjectOpenHashMap<List<Entry>> cells = new Long2ObjectOpenHashMap<>();
    private final List<Entry> all = new ArrayList<>();
    private final List<Entry> wide = new ArrayList<>();
    private long searches;

    CrowdGrid(double cellSide) {
        perUnit = 1 / cellSide;
    }

    /** An entry stays in the cells that it has left, where a search passes over it. */
    void file(Entry entry, Vector from, Vector to) {
        Area old = entry.area;
        Area area = Area.swept(entry.member.hull, from, to);
        entry.area = area;
        if (old == null) {
            all.add(entry);
        }
        if (!entry.wide && isWide(area)) {
            entry.wide = true;
            wide.add(entry);
        }
        for (long y = cell(area.bottom()); !entry.wide && y <= cell(area.top()); y++) {
            for (long x = cell(area.left()); x <= cell(area.right()); x++) {
                if (old == null
                        || x < cell(old.left())
                        || x > cell(old.right())
                        || y < cell(old.bottom())
                        || y > cell(old.top())) {
                    cells.computeIfAbsent(key(x, y), (long _) -> new ArrayList<>(4))
                            .add(entry);
                }
            }
        }
    }

    /** Adds those that the hull may touch on a straight way. */
    void addAlong(Hull hull, Vector from, Vector to, List<Blocker> found) {
        Area area = Area.swept(hull, from, to);
        searches++;
        if (isWide(area)) {
            addFrom(all, area, found);
            return;
        }
        addFrom(wide, area, found);
        for (long y = cell(area.bottom()); y <= cell(area.top()); y++) {
            for (long x = cell(area.left()); x <= cell(area.right()); x++) {
                addFrom(cells.getOrDefault(key(x, y), List.of()), area, found);
            }
        }
    }

    private void addFrom(List<Entry> entries, Area area, List<Blocker> found) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.lastSearch != searches && entry.area != null && entry.area.overlaps(area)) {
                entry.lastSearch = searches;
                found.add(entry.member);
            }
        }
    }

    private boolean isWide(Area area) {
        return cell(area.right()) - cell(area.left()) >= WIDEST || cell(area.top()) - cell(area.bottom()) >= WIDEST;
    }

    private long cell(double position) {
        return (int) Math.floor(position * perUnit);
    }

    /** Two coordinates of 32 bits as one number. */
    static long key(long x, long y) {
        return x << Integer.SIZE ^ (y & 0xFFFFFFFFL);
    }
}
