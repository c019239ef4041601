package dev.tickpool.scenario.map;

import dev.tickpool.api.TiledMap;
import dev.tickpool.text.InputError;

/** An object of a map's layer, with what it takes to make a spawn of it. */
public final class PlacedObject {
    private final Figure figure;
    private final TiledMap.MapObject data;

    PlacedObject(Figure figure, Layer layer) {
        this.figure = figure;
        data = figure.data(layer);
    }

    public TiledMap.MapObject data() {
        return data;
    }

    public boolean isNamedByTemplate() {
        return Attributes.text(figure.node(), "name").isEmpty();
    }

    /** Whether neither the object nor its template sets this property, but only its tile. */
    public boolean hasOnlyFromTile(String property) {
        return !figure.properties().containsKey(property);
    }

    /** At the object's line. The reason reads on from its id and name. */
    public InputError error(String reason) {
        return figure.error(reason);
    }
}
