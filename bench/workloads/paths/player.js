import { Actor, world } from "tickpool";
import { cellPicker } from "./cells.js";

export default class Player extends Actor {
  anyCell = cellPicker(world.map, world.random("places"));

  onSpawnFromPool() {
    const { enemies: count, scatterSeconds } = world.params;
    const pool = world.pool("enemies");
    for (let i = 0; i < count; i++) pool.spawn();
    const enemies = pool.activeActors();
    for (const enemy of enemies) this.scatter(enemy);
    let turn = 0;
    this.every(scatterSeconds / count, () => this.scatter(enemies[turn++ % count]));
    this.every(scatterSeconds, () => world.metrics.set("underWay", enemies.filter(isMoving).length));
    this.start(this.roam());
  }

  *roam() {
    for (;;) yield* world.navigate(this, this.anyCell(), { speed: world.params.playerSpeed });
  }

  /** @param {Actor} enemy */
  scatter(enemy) {
    const { x, y } = this.anyCell();
    enemy.x = x;
    enemy.y = y;
    world.navigate(enemy, this, { speed: world.params.enemySpeed, follow: true });
  }
}

/** @param {Actor} actor */
const isMoving = ({ vx, vy }) => vx !== 0 || vy !== 0;
