package dev.tickpool.scenario.map;

/** A tile as a cell or an object shows it. The diagonal flip, which swaps x and y, comes before the other two. */
record FlippedTile(Tileset tileset, Tileset.Tile tile, boolean horizontal, boolean vertical, boolean diagonal) {
    /** From the tile's own pixels to those of a box of this size that it is drawn in, whose top left is the origin. */
    Transform drawnIn(double width, double height) {
        double ownWidth = isSized() ? tile.width() : width;
        double ownHeight = isSized() ? tile.height() : height;
        double scaleX = isSized() ? width / ownWidth : 1;
        double scaleY = isSized() ? height / ownHeight : 1;
        if (tileset.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        Transform centred = Transform.NONE.moved(-ownWidth / 2, -ownHeight / 2).scaled(scaleX, scaleY);
        // With its sides swapped, a tile keeps its bottom left corner where it was.
        double shift = diagonal ? (height - width) / 2 : 0;
        return (diagonal ? centred.then(new Transform(0, 1, 1, 0, 0, 0)) : centred)
                .scaled(horizontal ? -1 : 1, vertical ? -1 : 1)
                .moved(width / 2 + shift, height / 2 + shift)
                .moved(tileset.offset().x() * scaleX, tileset.offset().y() * scaleY);
    }

    boolean isSized() {
        return tile.width() > 0 && tile.height() > 0;
    }

    void requireSize() {
        if (!isSized()) {
            throw tileset.node()
                    .error("the tileset '" + tileset.name() + "' does not give the size of each tile, and images are"
                            + " never read; save it again from Tiled with its images in place");
        }
    }

    /** The tile's own rectangle, or for one of unknown size that of the box that it is drawn in. */
    Rectangle outline(double width, double height) {
        return isSized() ? new Rectangle(0, 0, tile.width(), tile.height()) : new Rectangle(0, 0, width, height);
    }
}
