import { world } from "tickpool";
import { describe, expect, test, within } from "tickpool/test";
import { dismissGuards, heroAt, NO_BOT } from "./stage";

describe("the bot", () => {
  test("escapes", { seeds: "1..3" }, function* () {
    yield* within(60, () => world.stopped === "escaped");
  });

  test("shoots no bolt at what the door hides", NO_BOT, function* () {
    dismissGuards();
    const hero = heroAt(530, -160);
    hero.runSpeed = 1;
    world.find("boss")!.x = 650;
    world.spawn("Bot");
    yield 1;
    expect(hero.pool("bolts").spawned).toBe(0);
    hero.hasKey = true;
    yield* within(0.5, () => hero.pool("bolts").spawned === 1);
  });
});
