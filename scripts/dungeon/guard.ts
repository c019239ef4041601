import { Actor, Coroutine, Point, Timer, world } from "tickpool";
import { any, until } from "tickpool/patterns";
import type Hero from "./hero";
import { routeById } from "./level";
import { isShot } from "./shot";
import { canSee, drawSight } from "./sight";
import { guardsInEarshot } from "./sound";

/** How long it stays on the trail of a hero that it no longer sees. */
const TRAIL_SECONDS = 2;
const STRIKE_SECONDS = 1;
const REACH = 24;
/** Near enough to a post or a sound. Several guards may make for one place, and they cannot all stand on it. */
const NEAR = 20;
const COLOURS = { patrol: "lightgreen", search: "gold", chase: "tomato" };

/** Patrols its route, searches where it hears something, and chases the hero on sight. Each mode is a coroutine. */
export default class Guard extends Actor {
  declare hp: number;
  /** The id of a route in the map. With 0 it stands on watch. */
  declare route: number;
  declare walkSpeed: number;
  declare runSpeed: number;
  declare strength: number;
  mode: "patrol" | "search" | "chase" = "patrol";
  private sawHeroAt = 0;
  private task?: Timer;

  onSpawnFromPool(): void {
    this.sawHeroAt = 0;
    this.task = this.start(this.patrol());
  }

  onTick(): void {
    drawSight(this, COLOURS[this.mode]);
    world.draw.text(this, this.mode, { color: COLOURS[this.mode], category: "state", duration: this.tick.interval });
    const hero = world.find<Hero>("hero");
    if (!hero || !canSee(this, hero)) return;
    this.sawHeroAt = world.time;
    if (this.mode !== "chase") this.switchTo(this.chase(hero));
  }

  onHit(other: Actor): void {
    if (!isShot(other)) return;
    this.hp -= other.damage;
    if (this.hp <= 0) this.release();
  }

  /** Sends it to where a sound tells of. The place is copied, since a guard must not follow what it only heard. */
  hear({ x, y }: Point): void {
    if (this.mode === "chase") return;
    world.metrics.add("soundsHeard");
    this.switchTo(this.search({ x, y }));
  }

  /** The old mode's walk needs no cancelling: each mode begins with a `navigate`, which replaces it. */
  private switchTo(mode: Coroutine): void {
    this.task?.cancel();
    this.task = this.start(mode);
  }

  private *patrol(): Coroutine<void> {
    this.mode = "patrol";
    while (this.route !== 0) {
      for (const post of routeById(this.route)) {
        yield* world.navigate(this, post, { speed: this.walkSpeed, within: NEAR });
        yield world.random("guards").range(0.5, 1.5);
      }
    }
  }

  private *chase(hero: Hero): Coroutine<void> {
    this.mode = "chase";
    world.metrics.add("shouts");
    for (const guard of guardsInEarshot(this, world.params.shout)) guard.hear(hero);
    world.navigate(this, hero, { speed: this.runSpeed, within: REACH / 2, follow: true });
    yield* any(this.strike(hero), until(() => world.time - this.sawHeroAt >= TRAIL_SECONDS));
    yield* this.search({ x: hero.x, y: hero.y });
  }

  private *strike(hero: Hero): Coroutine<void> {
    for (;;) {
      yield* until(() => this.distanceTo(hero) <= REACH && canSee(this, hero));
      hero.hurt(this.strength);
      yield STRIKE_SECONDS;
    }
  }

  private *search(place: Point): Coroutine<void> {
    this.mode = "search";
    // Behind a shut door, this ends as near as the guard can get.
    yield* world.navigate(this, place, { speed: this.runSpeed, within: NEAR });
    for (let look = 0; look < 4; look++) {
      yield 0.5;
      this.angle += 90;
    }
    world.metrics.add("searchesGivenUp");
    yield* this.patrol();
  }
}
