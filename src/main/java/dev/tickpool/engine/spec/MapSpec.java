package dev.tickpool.engine.spec;

import dev.tickpool.api.TiledMap;
import java.util.List;
import java.util.Map;

/**
 * A world's map. The types of its walls are among the world's types, and the spawns of its objects lead the world's
 * actors.
 *
 * @param data seen by scripts as {@code world.map}
 */
public record MapSpec(TiledMap data, List<SolidLayer> solids) {
    /** How far every wall reaches above and below its z, whatever its shape. */
    public static final double WALL_HALF_HEIGHT = 100_000;

    /** One wall. Its shape is shared with the others that are like it. */
    public record Wall(double x, double y, double angle, Shape shape) {}

    /** The walls of one layer, which are actors of one script-less type. */
    public record SolidLayer(TypeSpec type, List<Wall> walls) {
        public static SolidLayer of(String layer, String channel, List<Wall> walls) {
            var collider = new ColliderSpec(new Shape.Box(0, 0, WALL_HALF_HEIGHT), channel, List.of(), Blocking.NONE);
            var type = new TypeSpec(
                    "map:" + layer,
                    null,
                    /* poolable= */ false,
                    0,
                    Steering.NONE,
                    0,
                    Map.of(),
                    false,
                    false,
                    collider,
                    TickSpec.DEFAULT,
                    List.of(),
                    List.of(),
                    List.of());
            return new SolidLayer(type, walls);
        }
    }

    public boolean isWallType(TypeSpec type) {
        return solids.stream().anyMatch(layer -> layer.type().equals(type));
    }
}
