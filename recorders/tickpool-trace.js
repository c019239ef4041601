// Records a Phaser game's groups as a trace for `tickpool size`. It imports nothing.
//
//     const trace = new Trace();
//     trace.watch(this.bullets, "bullets");
//     trace.download("play.csv");

/**
 * As much of Phaser as is used here.
 *
 * @typedef {{ active: boolean }} Member
 * @typedef {{ time: { paused: boolean, timeScale: number }, sys: { events: any, settings: { status: number } } }} Scene
 * @typedef {{ scene: Scene, getChildren(): Member[] }} Group
 */

/**
 * A spawn or a return. `atShutdown` marks one that came about because its scene was being shut down.
 *
 * @typedef {{ millis: number, event: string, id: number, where: string, owner: string, atShutdown: boolean }} Row
 */

const HEADER = "time,event,pool,id,where,poolOwner,poolEnd";
/** `Phaser.Scenes.SHUTDOWN`. The only status above it is `DESTROYED`. */
const SHUTDOWN = 8;
const FRAME = /([^/\\(@\s]+?)(?:\?[^:]*)?:(\d+):\d+\)?$/;
const NOT_THE_GAME = /[/\\]node_modules[/\\]|[/\\](?:phaser|tickpool-trace)[^/\\]*:\d+:\d+\)?$/;

/** One play. It is kept in memory, at about 100 bytes an event. */
export class Trace {
  /** @type {Map<string, PoolRecord>} */
  #pools = new Map();
  #owners = new Numbering();

  /**
   * From now on a member's life lasts while it is both `active` and in the group, however it comes to be either.
   * Watch a group once it is prewarmed.
   *
   * @template {Group} G
   * @param {G} group
   * @param {string} pool its name in the report; groups with one name count as one pool
   * @param {string | number | object} [owner] whose group it is, if each owner has one; the size is then for one owner
   * @returns {G}
   */
  watch(group, pool, owner) {
    const latest = Math.max(0, ...Array.from(this.#pools.values(), (other) => other.clock.millis));
    const record = this.#pools.get(pool) ?? new PoolRecord(new PlayClock(latest));
    this.#pools.set(pool, record);
    record.watch(group, owner && typeof owner === "object" ? `#${this.#owners.of(owner)}` : String(owner ?? ""));
    return group;
  }

  csv() {
    const lines = [...this.#pools].flatMap(([pool, record]) =>
      record.rows().map(({ millis, event, id, where, owner }, index) => {
        const poolEnd = index === 0 ? seconds(record.clock.millis) : "";
        return { millis, text: [seconds(millis), event, pool, id, where, owner, poolEnd].map(quoted).join(",") };
      }),
    );
    lines.sort((a, b) => a.millis - b.millis);
    return [HEADER, ...lines.map((line) => line.text), ""].join("\n");
  }

  /** Has the browser save the play so far. */
  download(name = "play.csv") {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.csv()], { type: "text/csv" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}

/** The lives in the groups that are watched under one name. */
class PoolRecord {
  /** @type {Row[]} */
  #rows = [];
  #ids = new Numbering();
  /** @type {Map<Member, number>} in how many of the groups each living member is */
  #groupCounts = new Map();

  /** @param {PlayClock} clock */
  constructor(clock) {
    this.clock = clock;
  }

  /**
   * @param {Group} group
   * @param {string} owner
   */
  watch(group, owner) {
    const { settings } = group.scene.sys;
    /** @type {WeakSet<Member>} */
    const followed = new WeakSet();
    /** @type {Set<Member>} */
    const living = new Set();

    /** @param {Member} member */
    const review = (member) => {
      const lives = Boolean(member.active) && holds(group, member);
      if (lives === living.has(member)) return;
      if (lives) living.add(member);
      else living.delete(member);
      if (!this.#count(member, lives ? 1 : -1)) return;
      this.#rows.push({
        millis: this.clock.millis,
        event: lives ? "spawn" : "return",
        id: this.#ids.of(member),
        where: lives ? caller() : "",
        owner,
        atShutdown: settings.status >= SHUTDOWN,
      });
    };

    /** @param {Member} member */
    const follow = (member) => {
      if (!followed.has(member)) {
        followed.add(member);
        afterActiveIsSet(member, () => review(member));
      }
      review(member);
    };

    this.clock.runWith(group.scene);
    after(group, "add", follow);
    after(group, "remove", review);
    after(group, "clear", () => living.forEach(review));
    group.getChildren().forEach(follow);
  }

  /** A scene that shuts down destroys leaked members too. If the play ends there, those returns would hide the leak. */
  rows() {
    let end = this.#rows.length;
    while (end > 0 && this.#rows[end - 1].atShutdown) end--;
    return this.#rows.slice(0, end);
  }

  /**
   * Tells whether a life begins or ends with this change in the member's number of groups.
   *
   * @param {Member} member
   * @param {1 | -1} change
   */
  #count(member, change) {
    const before = this.#groupCounts.get(member) ?? 0;
    if (before + change === 0) return this.#groupCounts.delete(member);
    this.#groupCounts.set(member, before + change);
    return before === 0;
  }
}

/**
 * The time that a pool's scenes have played, as the sum of their frames' deltas. Phaser's `time.now` would not do, since
 * it runs on while a scene is paused or asleep, and while the tab is hidden.
 */
class PlayClock {
  /** @type {WeakSet<Scene>} */
  #scenes = new WeakSet();
  #lastFrame = NaN;

  /** @param {number} millis */
  constructor(millis) {
    this.millis = millis;
  }

  /** @param {Scene} scene counts until it shuts down */
  runWith(scene) {
    if (this.#scenes.has(scene)) return;
    this.#scenes.add(scene);
    /** @type {(frameTime: number, delta: number) => void} */
    const advance = (frameTime, delta) => {
      // Two scenes that run side by side play the same frame.
      if (scene.time.paused || frameTime === this.#lastFrame) return;
      this.#lastFrame = frameTime;
      this.millis += Math.max(0, delta * scene.time.timeScale);
    };
    const { events } = scene.sys;
    events.on("preupdate", advance);
    events.once("shutdown", () => {
      events.off("preupdate", advance);
      this.#scenes.delete(scene);
    });
  }
}

/** Numbers objects from 1, without keeping them alive. */
class Numbering {
  /** @type {WeakMap<object, number>} */
  #numbers = new WeakMap();
  #count = 0;

  /** @param {object} object */
  of(object) {
    const number = this.#numbers.get(object) ?? ++this.#count;
    this.#numbers.set(object, number);
    return number;
  }
}

/** @param {number} millis */
const seconds = (millis) => (millis / 1000).toFixed(6);

/**
 * A group that was destroyed has no `children`.
 *
 * @type {(group: any, member: Member) => boolean}
 */
const holds = (group, member) => Boolean(group.children) && group.contains(member);

/** @type {(group: any, method: string, then: (member: Member) => void) => void} */
function after(group, method, then) {
  const original = group[method];
  group[method] = (/** @type {Member} */ first, /** @type {unknown[]} */ ...rest) => {
    const result = original.call(group, first, ...rest);
    then(first);
    return result;
  };
}

/**
 * Phaser has no event for this, and games often assign `active` directly.
 *
 * @type {(member: Member, then: () => void) => void}
 */
function afterActiveIsSet(member, then) {
  const setForAnotherGroup = Object.getOwnPropertyDescriptor(member, "active")?.set;
  let active = member.active;
  Object.defineProperty(member, "active", {
    configurable: true,
    enumerable: true,
    get: () => active,
    set(value) {
      active = value;
      setForAnotherGroup?.call(member, value);
      then();
    },
  });
}

/** The game's own file and line, which a bundle that has Phaser in it does not show. */
function caller() {
  const frames = (new Error().stack ?? "").split("\n");
  const [, file, line] = FRAME.exec(frames.find((frame) => FRAME.test(frame) && !NOT_THE_GAME.test(frame)) ?? "") ?? [];
  return file ? `${file}:${line}` : "";
}

/** @param {unknown} cell */
function quoted(cell) {
  const text = String(cell);
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
