// Phaser's arcade physics in a headless game. Only the physics world is stepped, so the rest of a frame is free.
import { createRequire } from "node:module";
import { JSDOM } from "jsdom";

/** Phaser probes a browser as it loads, and waits for its built-in images. Nothing is drawn afterwards. */
function pretendToBeABrowser() {
  const { window } = new JSDOM("", { pretendToBeVisual: true });
  const pixels = () => ({ data: new Uint8ClampedArray(4) });
  const context = new Proxy({}, { get: () => pixels });
  window.HTMLCanvasElement.prototype.getContext = () => context;
  window.focus = () => {};
  class Image {
    width = 32;
    height = 32;
    onload = () => {};
    /** @param {string} address */
    set src(address) {
      if (address) setTimeout(() => this.onload());
    }
  }
  const { document, screen, navigator, Element, HTMLCanvasElement, HTMLVideoElement } = window;
  const globals = { window, self: window, document, screen, navigator, Element, HTMLCanvasElement, HTMLVideoElement };
  for (const [name, value] of Object.entries({ ...globals, Image })) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
}

pretendToBeABrowser();
const Phaser = createRequire(import.meta.url)("phaser");

/**
 * @param {boolean} useTree whether to keep bodies in an R-tree, which only pays when many are tested against many
 * @returns {Promise<{ physics: any, step: () => void }>}
 */
export async function arcade(useTree) {
  const { game, physics } = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade", arcade: { fixedStep: false, useTree } },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  await new Promise((resolve) => setTimeout(resolve));
  game.loop.stop();
  return {
    physics,
    step() {
      physics.world.update(0, 1000 / 60);
      physics.world.postUpdate();
    },
  };
}

/** A physics group of round bodies with a life span. It keeps a free list, because `group.get()` scans the group. */
export class Flock {
  /** @type {any[]} */
  #idle = [];
  /** @type {any[]} */
  #all = [];
  #type;

  /**
   * @param {any} physics
   * @param {{ lifeSpan?: number, collider: { radius: number } }} type
   */
  constructor(physics, type) {
    this.group = physics.add.group();
    this.#type = type;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} vx
   * @param {number} vy
   */
  spawn(x, y, vx, vy) {
    const member = this.#idle.pop() ?? this.#create();
    member.enableBody(true, x, y, true, true).setVelocity(vx, vy);
    member.ticksLeft = (this.#type.lifeSpan ?? Infinity) * 60;
    return member;
  }

  /** @param {any} member */
  release(member) {
    this.#idle.push(member.disableBody(true, true));
  }

  age() {
    for (const member of this.#all) if (member.active && --member.ticksLeft === 0) this.release(member);
  }

  #create() {
    const { radius } = this.#type.collider;
    // Off the display list, which is searched at every insertion.
    const member = new Phaser.Physics.Arcade.Image(this.group.scene, 0, 0, "__DEFAULT");
    this.group.add(member);
    this.#all.push(member);
    return member.setCircle(radius, member.width / 2 - radius, member.height / 2 - radius);
  }
}
