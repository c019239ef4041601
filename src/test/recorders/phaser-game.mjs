// Small plays in a headless Phaser, each of which has the browser save its traces. A frame is a tenth of a second.
import * as Phaser from "/phaser.js";
import { Trace } from "/tickpool-trace.js";

/** Starts a game with two running scenes. Its frames come only from `step`, and `wait` lets time pass without any. */
async function start() {
  const game = await new Promise((resolve) => {
    const create = () => setTimeout(() => resolve(started));
    const started = new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene: [
        { key: "level", create },
        { key: "hud", active: true },
      ],
    });
  });
  game.loop.stop();
  let now = 60_000;
  const wait = (frames) => (now += frames * 100);
  const step = (frames = 1) => {
    for (let frame = 0; frame < frames; frame++) game.headlessStep(wait(1), 100);
  };
  step();
  return { level: game.scene.getScene("level"), hud: game.scene.getScene("hud"), step, wait };
}

const ENDINGS = [
  (shot, shots) => shots.killAndHide(shot),
  (shot) => shot.disableBody(true, true),
  (shot) => (shot.active = false),
  (shot, shots) => shots.remove(shot),
  (shot) => shot.destroy(),
];

/** Ten shots a second for 20 s, each of which lasts a second, but every fourth is forgotten. The play lasts 30 s. */
function shoot({ level, step }, trace, afterFrame = () => {}) {
  const shots = level.physics.add.group();
  shots.createMultiple({ key: "__DEFAULT", quantity: 20, active: false });
  trace.watch(shots, 'shots, "big"');
  const due = new Map();
  for (let count = 1; count <= 300; count++) {
    step();
    if (due.has(count)) ENDINGS[count % ENDINGS.length](due.get(count), shots);
    if (count > 200) continue;
    const shot = shots.get().enableBody(true, 0, 0, true, true); // fire
    if (count % 4 !== 0) due.set(count + 10, shot);
    afterFrame(count);
  }
}

/** The shooting, with a minute's break of each kind while shots are in the air. */
export async function interrupted() {
  const game = await start();
  const { level, step, wait } = game;
  const breaks = {
    30: [() => level.sys.pause(), () => step(600), () => level.sys.resume()],
    60: [() => level.sys.sleep(), () => step(600), () => level.sys.wake()],
    90: [() => (level.time.paused = true), () => step(600), () => (level.time.paused = false)],
    // A hidden tab gets no frames.
    120: [() => wait(600)],
  };
  const trace = new Trace();
  const ships = trace.watch(level.add.group(), "ships");
  ships.create();
  shoot(game, trace, (count) => breaks[count]?.forEach((action) => action()));
  ships.destroy();
  trace.download();
}

/** The shooting in each of two runs of the scene, saved as docs/recorders.md shows. */
export async function restarted() {
  const game = await start();
  for (let run = 0; run < 2; run++) {
    const trace = new Trace();
    game.level.events.once("shutdown", () => trace.download());
    shoot(game, trace);
    game.level.scene.restart();
    game.step();
  }
}

/** One trace of two runs of the scene, with three shots and then two. */
export async function spanningARestart() {
  const { level, step } = await start();
  const trace = new Trace();
  for (const quantity of [3, 2]) {
    trace.watch(level.add.group(), "shots").createMultiple({ key: "__DEFAULT", quantity });
    level.scene.restart();
    step();
  }
  trace.download();
}

/** Shots that last a second, ten of which are in the air when their scene is paused for good. The other scene goes on. */
export async function pausedBesideAnother() {
  const { level, hud, step } = await start();
  const trace = new Trace();
  const shots = trace.watch(level.add.group(), "shots");
  const icons = trace.watch(hud.add.group(), "icons");
  const flying = [];
  for (let count = 0; count < 100; count++) {
    step();
    if (flying.length === 10) flying.shift().destroy();
    flying.push(shots.create());
  }
  level.sys.pause();
  step(600);
  icons.create();
  trace.download();
}

/** Three guns with two shots each, as one pool, and again as a pool for each gun. */
export async function threeGuns() {
  const { level } = await start();
  const trace = new Trace();
  for (const gun of [{}, {}, {}]) {
    const shots = level.add.group();
    trace.watch(shots, "shared");
    trace.watch(shots, "owned", gun);
    shots.createMultiple({ key: "__DEFAULT", quantity: 2 });
  }
  trace.download();
}
