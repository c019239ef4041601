import { world } from "tickpool";
import { describe, expect, never, test } from "tickpool/test";

/** @import { AnyActor, SpawnOptions } from "tickpool" */

/** @type {(type: string, options?: SpawnOptions) => AnyActor} */
const spawn = (type, options) => /** @type {AnyActor} */ (world.spawn(type, options));

describe("on an empty field", { set: { actors: [] } }, () => {
  test("a zombie walks at the hero, at 45 units a second", function* () {
    // A graveyard stands still and does not shoot, so it makes a good dummy.
    spawn("Graveyard", { name: "hero" });
    const zombie = spawn("Zombie", { x: 100 });
    yield 1;
    expect(zombie.x).toBeCloseTo(100 - 45);
  });

  test("a bolt kills three zombies in a row, and not the fourth", function* () {
    const zombies = [50, 100, 150, 200].map((x) => spawn("Zombie", { x }));
    spawn("Bolt");
    yield 1;
    expect(zombies.map((zombie) => zombie.active)).toEqual([false, false, false, true]);
  });

  test("the aura burns four times a second, and only what it touches", function* () {
    spawn("Aura");
    // The radii add up to 48.
    const [inside, outside] = [47, 49].map((x) => spawn("Zombie", { x }));
    never(() => outside.hp < 4);
    yield 0.7;
    expect(inside.hp).toBe(4 - 3);
    yield 0.1;
    expect(inside.active).toBe(false);
  });

  test("the aura grows by 10 every five seconds", function* () {
    const aura = spawn("Aura");
    yield 5;
    expect(aura.collider?.radius).toBe(40 + 10);
  });

  test("a graveyard raises 40 zombies a second, 380 away", { seeds: "1..5" }, function* () {
    const graveyard = spawn("Graveyard", { x: 100 });
    yield 1;
    const zombies = world.all("Zombie");
    expect(zombies).toHaveLength(40);
    for (const zombie of zombies) expect(zombie.distanceTo(graveyard)).toBeCloseTo(380);
  });

  test("the hero shoots at the nearest zombie", function* () {
    const hero = spawn("Hero", { speed: 0 });
    spawn("Zombie", { x: 200 });
    spawn("Zombie", { y: 150 });
    yield 0.1;
    expect(hero.pool("bolts").activeActors()[0].angle).toBeCloseTo(90);
  });
});
