import { json, post } from "./api.js";
import { byId } from "./dom.js";
import { sleep } from "./pace.js";
import { hideProblem, showProblem } from "./problem.js";

/** @import { WorldScreen } from "./world-screen.js" */

const POLL_MILLISECONDS = 250;

/** The page's side of `serve FILE --watch`. The server replays each save, and the world's stream shows the result. */
export class Saves {
  /** @type {FileState | null} */
  file = null;
  #screen;

  /** @param {WorldScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {(world: string) => void} open shows the file's world when it has a new one */
  async start(open) {
    this.file = await json("/v1/file").catch(() => null);
    if (this.file?.watching) this.#poll(open);
  }

  /** Shows how the last save fared, if the file's world is on screen or there is none yet. */
  show() {
    const { file } = this;
    const badge = byId("watching");
    badge.hidden = !file?.watching || !this.#isOnScreen(file);
    if (file === null || badge.hidden) return;
    badge.textContent = `${file.error ? "error in" : "watching"} ${file.file.split(/[\\/]/).pop()}`;
    badge.classList.toggle("failed", file.error !== undefined);
    const advice =
      file.world === null ? "The world opens when a save mends this." : "The last good world is still shown.";
    if (file.error) showProblem(file.error, file.errorSource, advice);
  }

  /** After a restart, a save that failed only in a later tick may now be taken. */
  async retry() {
    if (this.file?.error && this.#isOnScreen(this.file)) await post("/v1/file/replay", {}).catch(() => null);
  }

  /** @param {FileState} file */
  #isOnScreen(file) {
    return file.world === (this.#screen.session?.id ?? null);
  }

  /** @param {(world: string) => void} open */
  async #poll(open) {
    for (;;) {
      await sleep(POLL_MILLISECONDS);
      const before = this.file;
      /** @type {FileState | null} */
      const now = await json("/v1/file").catch(() => null);
      if (before === null || now === null || (now.revision === before.revision && now.world === before.world)) continue;
      this.file = now;
      if (!this.#isOnScreen(before)) continue;
      if (now.world !== null && now.world !== before.world) open(now.world);
      else if (!now.error) await this.#replayed();
      this.show();
    }
  }

  /** The server went to the world's latest tick. If the user was looking at an earlier one, it has to go there. */
  async #replayed() {
    const { session, keys } = this.#screen;
    hideProblem();
    const tick = session?.rewoundTo ?? null;
    if (tick !== null) {
      session?.seek(Infinity);
      keys.resend();
      this.file = await post("/v1/file/replay", { tick }).catch(() => this.file);
    }
    await session?.reloadSource();
  }
}
