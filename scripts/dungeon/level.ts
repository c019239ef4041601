import { Actor, Kind, MapObject, Point, world } from "tickpool";

function mapObject(description: string, matches: (object: MapObject) => boolean): MapObject {
  const object = world.map?.objects.find(matches);
  if (!object) throw new Error(`the map has no ${description}`);
  return object;
}

/** The posts of the polygon or polyline that an object property points at. */
export const routeById = (id: number): readonly Point[] =>
  mapObject(`route with the id ${id}`, (object) => object.id === id && object.points.length > 0).points;

/** A rectangle of the layer `zones`. */
export const zoneNamed = (name: string): MapObject =>
  mapObject(`zone named ${name}`, (object) => object.layer === "zones" && object.name === name);

/** The actors of a kind whose colliders touch the zone, which may be turned. */
export const actorsIn = (zone: MapObject, kind: Kind): Actor[] =>
  world.overlap({ shape: "box", halfExtents: [zone.width / 2, zone.height / 2], turns: true }, zone, kind);
