import { Actor } from "tickpool";

/** A bolt or a shard. Its type declares the field, so it needs no script. */
export interface Shot extends Actor {
  readonly damage: number;
}

export const isShot = (actor: Actor): actor is Shot => "damage" in actor;
