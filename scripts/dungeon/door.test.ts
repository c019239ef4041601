import { world } from "tickpool";
import { always, beforeEach, describe, expect, test, within } from "tickpool/test";
import type Door from "./door";
import { dismissGuards, heroAt, NO_BOT, sentryAt } from "./stage";

const BEYOND = { x: 600, y: -60 };
const door = () => world.find<Door>("door")!;

describe("the door", NO_BOT, () => {
  beforeEach(dismissGuards);

  test("stays shut to a hero with no key", function* () {
    always(() => !door().isOpen);
    expect(yield* heroAt(500, -160).runTo(BEYOND)).toBe("blocked");
  });

  test("lets through a hero who has fetched the key, and shuts behind it", function* () {
    const hero = heroAt(96, -260);
    yield* hero.runTo(world.find("key")!);
    yield* hero.runTo(door());
    expect(yield* hero.runTo(BEYOND)).toBe("arrived");
    yield* within(0.1, () => !door().isOpen);
  });

  test("does not shut on a guard", function* () {
    heroAt(530, -160).hasKey = true;
    yield* within(0.1, () => door().isOpen);
    const guard = sentryAt(560, -160);
    heroAt(64, -128);
    yield 1;
    expect(door().isOpen).toBe(true);
    guard.release();
    yield* within(0.1, () => !door().isOpen);
  });
});
