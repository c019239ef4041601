import { hue } from "../plots/theme.js";
import { Stage } from "./canvas/stage.js";
import { byId } from "./dom.js";
import { paced } from "./pace.js";
import { ActorPanel } from "./panels/actor.js";
import { Layers } from "./panels/layers.js";
import { showHeading } from "./panels/heading.js";
import { LogPanel } from "./panels/log.js";
import { readOrder, showLanes, showTimes } from "./panels/order.js";
import { PoolsPanel } from "./panels/pools.js";
import { showLegend, showMetrics, showReadout } from "./panels/readout.js";
import { TimelinePanel } from "./panels/timeline.js";
import { Transport } from "./panels/transport.js";
import { GameKeys } from "./world/game-keys.js";
import { Playback } from "./world/playback.js";
import { Session } from "./world/session.js";

/** @import { Frame } from "./world/frame.js" */

/** The canvas and its panels, for one world at a time. The canvas is drawn for each frame, the panels less often. */
export class WorldScreen {
  /** @type {Playback | null} */
  playback = null;
  stage = new Stage(
    () => this.#redraw(),
    (id) => this.select((panel) => panel.select(id)),
  );
  transport = new Transport(() => this.playback);
  keys = new GameKeys(this.stage.canvas, byId("input-keys"));
  #pools = new PoolsPanel((tick) => this.playback?.seek(tick));
  #log = new LogPanel();
  #actor = new ActorPanel();
  #layers = new Layers(() => this.#redraw());
  #timeline = new TimelinePanel((tick) => this.playback?.seek(tick));
  /** @type {Map<string, string>} */
  #colours = new Map();
  #drawing = false;
  /** @type {{ frame?: Frame, playing?: boolean }} */
  #ordered = {};
  #gone;

  /** @param {() => void} gone called when the world on screen has been deleted */
  constructor(gone) {
    this.#gone = gone;
    byId("world").addEventListener("scroll", () => this.#refreshPlots(), { capture: true });
    const find = byId("find", HTMLInputElement);
    find.addEventListener("keydown", (event) => {
      const { session } = this;
      if (event.key === "Enter" && session) this.select((panel) => panel.find(session, find.value.trim()));
    });
    // After a click with the pointer, space should fire and not press the button again.
    document.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element && target.closest("button, #layers input")) this.stage.canvas.focus();
    });
  }

  get session() {
    return this.playback?.session;
  }

  /**
   * @param {string} id
   * @param {Source} source
   * @param {boolean} forked from the world on screen, whose view it then keeps
   */
  open(id, source, forked) {
    this.close();
    this.keys.forgetTaps();
    if (!forked) {
      this.#colours.clear();
      this.#layers.clear();
      byId("find", HTMLInputElement).value = "";
      this.#actor.select(null);
      this.stage.fit();
    }
    const session = new Session(id, source, { changed: () => this.#redraw(), gone: this.#gone });
    this.playback = new Playback(session, this.keys, () => this.transport.speed);
    showLanes(null, this.#colourOf);
    byId("world").hidden = false;
    this.stage.canvas.focus();
    this.#redraw();
  }

  close() {
    this.playback?.pause();
    this.session?.close();
    this.playback = null;
    this.#pools.clear();
    this.#log.clear();
    byId("world").hidden = true;
  }

  /** @param {(panel: ActorPanel) => void | Promise<void>} change */
  async select(change) {
    await change(this.#actor);
    this.#redraw();
  }

  /** @param {string} type */
  #colourOf = (type) => {
    const colour = this.#colours.get(type) ?? hue(this.#colours.size);
    this.#colours.set(type, colour);
    return colour;
  };

  #redraw() {
    if (this.#drawing) return;
    this.#drawing = true;
    requestAnimationFrame(() => {
      this.#drawing = false;
      if (this.playback !== null) this.#draw(this.playback);
    });
  }

  /** @param {Playback} playback */
  #draw(playback) {
    const { session } = playback;
    session.frame?.looks.forEach((look) => this.#colourOf(look.type));
    this.stage.draw(session, this.#colourOf, this.#layers, this.#actor.selected, this.#actor.returnedIn(session.frame));
    this.transport.show(playback);
    showReadout(session);
    showHeading(session);
    this.#refreshPanels();
    this.#refreshLog();
    this.#refreshActor();
    this.#refreshOrder();
    this.#timeline.point(session.tick);
    this.#refreshTimeline();
  }

  #isPlaying = () => this.playback?.playing ?? false;

  #refreshPanels = paced(100, this.#isPlaying, () => {
    const { session } = this;
    if (session === undefined) return;
    showLegend(session.frame, this.#colours);
    showMetrics(session.frame);
    showTimes(session, this.#colourOf);
    this.#pools.show(session);
    this.#refreshPlots();
  });

  #refreshPlots = paced(250, this.#isPlaying, () => this.session && this.#pools.plot(this.session));

  #refreshLog = paced(150, this.#isPlaying, () => this.session && this.#log.show(this.session));

  #refreshActor = paced(150, this.#isPlaying, () => this.session && this.#actor.show(this.session));

  #refreshTimeline = paced(300, this.#isPlaying, () => this.session && this.#timeline.read(this.session, () => this.#actor.selected));

  #refreshOrder = paced(300, this.#isPlaying, async () => {
    const { session } = this;
    const [frame, playing] = [session?.frame, this.#isPlaying()];
    if (!session || !frame || (frame === this.#ordered.frame && playing === this.#ordered.playing)) return;
    const order = await readOrder(session, playing);
    if (order === null) return;
    this.#ordered = { frame, playing };
    showLanes(order, this.#colourOf);
  });
}
