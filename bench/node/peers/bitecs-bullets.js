import { addComponent, addEntity, createWorld, query, removeEntity } from "bitecs";
import { rings } from "./volleys.js";

/** @type {import("../runner.js").Peer} */
export function open(scenario) {
  const { Bullet, Player } = scenario.types;
  const playerY = scenario.actors[1].y;
  const reach = Bullet.collider.radius + Player.collider.radius;
  const capacity = scenario.params.volley * (100 * Bullet.lifeSpan + 10);
  const Position = { x: new Float64Array(capacity), y: new Float64Array(capacity) };
  const Velocity = { x: new Float64Array(capacity), y: new Float64Array(capacity) };
  const TicksLeft = new Int32Array(capacity);
  const world = createWorld();
  const counts = { spawns: 2, hits: 0 };

  const fire = rings(scenario, (vx, vy) => {
    const bullet = addEntity(world);
    addComponent(world, bullet, Position);
    addComponent(world, bullet, Velocity);
    addComponent(world, bullet, TicksLeft);
    Position.x[bullet] = Position.y[bullet] = 0;
    Velocity.x[bullet] = vx;
    Velocity.y[bullet] = vy;
    TicksLeft[bullet] = Bullet.lifeSpan * 60;
    counts.spawns++;
  });

  function fly() {
    const bullets = query(world, [Position, Velocity, TicksLeft]);
    for (let i = 0; i < bullets.length; i++) {
      const bullet = bullets[i];
      const dx = Velocity.x[bullet] / 60;
      const dy = Velocity.y[bullet] / 60;
      const hit = sweep(Position.x[bullet], Position.y[bullet] - playerY, dx, dy, reach);
      Position.x[bullet] += dx;
      Position.y[bullet] += dy;
      if (hit) counts.hits++;
      if (hit || --TicksLeft[bullet] === 0) removeEntity(world, bullet);
    }
  }

  return {
    counts,
    tick() {
      fly();
      fire();
    },
  };
}

/**
 * Whether the move from (x, y) by (dx, dy) comes within `reach` of the origin.
 *
 * @param {number} x
 * @param {number} y
 * @param {number} dx
 * @param {number} dy
 * @param {number} reach
 */
function sweep(x, y, dx, dy, reach) {
  if (Math.abs(x) > reach + Math.abs(dx) || Math.abs(y) > reach + Math.abs(dy)) return false;
  const t = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy)));
  return (x + t * dx) ** 2 + (y + t * dy) ** 2 <= reach * reach;
}
