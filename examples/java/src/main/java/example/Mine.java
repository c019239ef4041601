package example;

import dev.tickpool.api.Actor;
import dev.tickpool.api.Collidable;
import dev.tickpool.api.Poolable;
import dev.tickpool.api.ReturnCause;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;

/** Arms itself after half a second, and then goes off under whatever drives over it. */
@Component("mine")
@Scope("prototype")
public final class Mine implements Poolable, Collidable {
    private boolean armed;

    @Override
    public void onSpawnFromPool(Actor mine, Map<String, @Nullable Object> args) {
        mine.after(0.5, () -> armed = true);
    }

    /** This object serves the slot's next life too. */
    @Override
    public void onReturnToPool(Actor mine, ReturnCause cause) {
        armed = false;
    }

    @Override
    public void onHit(Actor mine, Actor other) {
        if (armed) {
            mine.world().addMetric("explosions", 1);
            mine.release();
        }
    }
}
