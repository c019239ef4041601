import { Actor } from "tickpool";

/** @import Zombie from "./zombie.js" */

/** A contact begins only once, so a bolt needs no list of the zombies that it has passed through. */
export default class Bolt extends Actor {
  damage = 0;
  pierce = 0;

  /** @param {Zombie} zombie */
  onHit(zombie) {
    zombie.hurtBy(this);
    if (--this.pierce === 0) this.release();
  }
}
