// workloads/guards/guard.js for Phaser.

const SIGHT = 100;
const EARSHOT = 500;
const TICKS_TO_SHOUT = 15;

export class Guard {
  hp = 3;
  mode = "patrol";
  #age = 0;
  #shoutsAt = -1;

  /** @param {any} image its body in Phaser */
  constructor(image) {
    this.image = image.setVelocityX(30).setData("guard", this);
  }

  /**
   * @param {any} physics
   * @param {{ x: number, y: number }} player
   * @param {Guard[]} guards
   */
  update(physics, player, guards) {
    const { image } = this;
    if (this.mode === "patrol" && this.#distanceTo(player) < SIGHT) {
      this.mode = "chase";
      this.#shoutsAt = this.#age + TICKS_TO_SHOUT;
    }
    if (this.mode === "chase") physics.moveToObject(image, player, 80);
    else if (this.#age > 0 && this.#age % 60 === 0) image.setVelocityX(-image.body.velocity.x);
    if (this.#age++ === this.#shoutsAt) this.#shout(guards);
  }

  hit() {
    if (--this.hp === 0) this.image.disableBody(true, true);
  }

  /** @param {{ x: number, y: number }} point */
  #distanceTo({ x, y }) {
    return Math.hypot(x - this.image.x, y - this.image.y);
  }

  /** @param {Guard[]} guards */
  #shout(guards) {
    for (const guard of guards) if (this.#distanceTo(guard.image) <= EARSHOT) guard.mode = "chase";
  }
}
