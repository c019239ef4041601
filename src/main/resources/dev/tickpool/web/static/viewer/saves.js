import { json, post } from "./api.js";
import { byId, fill } from "./dom.js";
import { coalesced, sleep } from "./pace.js";
import { hideProblem, showProblem } from "./problem.js";

/** @import { WorldScreen } from "./world-screen.js" */

const POLL_MILLISECONDS = 250;
const UNWATCHED_POLL_MILLISECONDS = 1000;

/** The page's side of `serve FILE`. The server replays each save, and the world's next frame shows the result. */
export class Saves {
  /** @type {FileState | null} */
  file = null;
  #screen;
  #open;

  /**
   * @param {WorldScreen} screen
   * @param {(file: FileState) => void} open shows the file's world when it has a new one
   */
  constructor(screen, open) {
    this.#screen = screen;
    this.#open = open;
    byId("watching").addEventListener("click", () => this.#showError());
  }

  async start() {
    this.file = await json("/v1/file").catch(() => null);
    this.#poll();
  }

  /** Shows how the last save fared, if the file's world is on screen or there is none yet. */
  show() {
    this.#showBadge();
    this.#showError();
  }

  /** After a restart, a save that failed only in a later tick may now be taken. */
  async retry() {
    if (this.file?.error && this.#isOnScreen(this.file)) await post("/v1/file/replay", {}).catch(() => null);
  }

  /**
   * Opens the world that takes the place of one that is gone: that of a server which was started since, or a new one of
   * the file, if the lost world was its own.
   *
   * @param {string} gone
   */
  async replace(gone) {
    await this.#follow();
    if (this.file?.world !== gone) return;
    /** @type {FileState} */
    const file = await post("/v1/file/replay", {}).catch(() => this.file);
    // A poll may have seen the new world first, and opened it.
    if (this.file.world !== gone) return;
    this.file = file.world === gone ? { ...file, world: null } : file;
    if (this.file.world !== null) this.#open(this.file);
  }

  /** @param {FileState} file */
  #isOnScreen(file) {
    return file.world === (this.#screen.session?.id ?? null);
  }

  #showBadge() {
    const { file } = this;
    const badge = byId("watching");
    badge.hidden = !file?.watching || !this.#isOnScreen(file);
    if (file === null) return;
    byId("served").hidden = false;
    fill(byId("served-link"), [file.file]);
    const name = file.file.split(/[\\/]/).pop();
    const failed = file.error !== undefined && !file.replaying;
    const atFault = file.errorFile === file.file ? name : (file.errorFile ?? name);
    fill(badge, [failed ? `error in ${atFault}` : file.replaying ? `replaying ${name}…` : `watching ${name}`]);
    badge.title = failed ? "Show the error" : "";
    badge.tabIndex = failed ? 0 : -1;
    badge.classList.toggle("failed", failed);
    badge.classList.toggle("replaying", file.replaying);
  }

  #showError() {
    const { file } = this;
    const { session } = this.#screen;
    if (!file?.error || !this.#isOnScreen(file)) return;
    // The server's title for what it cannot read speaks of a request, and the user made none.
    const problem = file.error.status === 400 ? { ...file.error, title: "Cannot load the scenario" } : file.error;
    if (session === undefined) {
      const log = (file.error.log ?? []).map(({ tick, text }) => `${tick}  ${text}\n`).slice(-10);
      return showProblem(problem, file.errorSource, `${log.join("")}The world opens when a save mends this.`);
    }
    showProblem(problem, file.errorSource, "The last good world is still shown.");
    session.showFailedLines(file.error.log ?? []);
  }

  /** A server that watches nothing is asked too, since another `serve` may take its place. */
  async #poll() {
    for (;;) {
      await sleep(this.file?.watching ? POLL_MILLISECONDS : UNWATCHED_POLL_MILLISECONDS);
      if (!document.hidden) await this.#follow();
    }
  }

  #follow = coalesced(async () => {
    const before = this.file;
    /** @type {FileState | null} */
    const now = await json("/v1/file").catch(() => null);
    if (now === null || before !== this.file) return;
    const newWorld = now.world !== (before?.world ?? null);
    const saved = before === null || now.revision !== before.revision || newWorld;
    this.file = saved ? now : { ...before, replaying: now.replaying };
    this.#showBadge();
    if (newWorld && now.world !== null && now.moment) this.#open(now);
    else if (saved && before !== null && this.#isOnScreen(before)) this.#showSave(now);
  });

  /** @param {FileState} file */
  #showSave(file) {
    if (file.error) return this.#showError();
    hideProblem();
    if (file.world !== null && !this.#isOnScreen(file)) this.#open(file);
    else this.#screen.session?.showFailedLines([]);
  }
}
