package dev.tickpool.tool.audit.stale;

import dev.tickpool.engine.World;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.play.SourceLine;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line of each double return. A call of {@code release()} on an ended life counts only if a pool's {@code
 * doubleReturns} goes up during it, since a script may override that method and check {@code active} in it.
 */
public final class DoubleReturns {
    /** The lives and the line are null for a Java bean's call, which is seen only at the end of its tick. */
    public record Seen(
            String type,
            @Nullable WatchedLife life,
            @Nullable WatchedLife by,
            @Nullable SourceLine at,
            long tick) {}

    private final World world;
    private final LifeIndex lives;
    private final boolean hasBeans;
    private final List<Seen> seen = new ArrayList<>();
    private final Map<String, Long> counted = new HashMap<>();
    private @Nullable WatchedLife released;
    private @Nullable Call site;
    private int depth;

    public DoubleReturns(World world, LifeIndex lives) {
        this.world = world;
        this.lives = lives;
        hasBeans = world.spec().types().stream()
                .anyMatch(type -> type.code() instanceof Code.Bean
                        || type.components().stream().anyMatch(component -> component.code() instanceof Code.Bean));
    }

    /** The first for each line. */
    public List<Seen> seen() {
        return seen;
    }

    /** A script is about to call release() on an ended life, as the innermost of this many calls. */
    public void releasing(WatchedLife life, Call at, int calls) {
        released = life;
        site = at;
        depth = calls;
    }

    /** A call is over, and this many are still under way. */
    public void left(int calls) {
        if (released != null && calls < depth) {
            count(released);
            released = null;
        }
    }

    public void endTick() {
        if (hasBeans) {
            count(null);
        }
    }

    private void count(@Nullable WatchedLife life) {
        for (PoolReport pool : world.pools().reports()) {
            Long before = counted.put(pool.spec().name(), pool.doubleReturns());
            // In a later tick it is the use of a stale reference, and reported as that.
            if (pool.doubleReturns() > (before == null ? 0 : before)
                    && (life == null || !life.endedBefore(lives.tick()))) {
                String type = pool.spec().type();
                SourceLine at = life == null ? null : lives.lineOf(site);
                if (seen.stream().noneMatch(each -> each.type().equals(type) && Objects.equals(each.at(), at))) {
                    seen.add(new Seen(type, life, lives.running(), at, lives.tick()));
                }
            }
        }
    }
}
