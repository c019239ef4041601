package dev.tickpool.bulletml;

import dev.tickpool.bulletml.PatternCommand.Action;
import dev.tickpool.bulletml.PatternCommand.Bullet;
import dev.tickpool.bulletml.PatternCommand.Fire;
import java.util.List;

/** A BulletML document that has been read and checked. */
public final class BulletPattern {
    final boolean horizontal;
    final List<Action> topActions;
    final Labels<Action> actions;
    final Labels<Fire> fires;
    final Labels<Bullet> bullets;

    BulletPattern(
            boolean horizontal,
            List<Action> topActions,
            Labels<Action> actions,
            Labels<Fire> fires,
            Labels<Bullet> bullets) {
        this.horizontal = horizontal;
        this.topActions = topActions;
        this.actions = actions;
        this.fires = fires;
        this.bullets = bullets;
    }

    /**
     * Reads a document.
     *
     * @param file its name in errors
     * @throws PatternError if it is not BulletML
     */
    public static BulletPattern read(String file, String text) {
        return new PatternReader().read(Element.read(file, text));
    }
}
