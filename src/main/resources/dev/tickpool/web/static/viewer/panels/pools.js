import { PoolPlot } from "../../plots/pool-plot.js";
import { figure } from "../../plots/theme.js";
import { byId, fill, make } from "../dom.js";

/** @import { Session } from "../world/session.js" */

/** For each pool, its counters in the frame on screen and a plot of its recent use. */
export class PoolsPanel {
  #list = byId("pools");
  /** @type {Map<string, PoolCard>} */
  #cards = new Map();

  /** @param {Session} session */
  show({ frame, cursor, recording }) {
    const uses = recording.pools.byPool;
    for (const [name, card] of this.#cards) {
      if (!uses.has(name)) {
        card.remove();
        this.#cards.delete(name);
      }
    }
    const pools = new Map(Object.entries(frame?.pools ?? {}));
    for (const [name, use] of uses) {
      const card = this.#cards.get(name) ?? new PoolCard(name, this.#list);
      this.#cards.set(name, card);
      card.showCounters(pools.get(name));
      card.plot.show(use, cursor === null ? null : frame?.tick);
      // Large pools first. By powers of two, so that two which grow side by side do not keep changing places.
      card.element.style.order = String(-Math.ceil(Math.log2(1 + (use.size.at(-1) ?? 0))));
    }
  }
}

class PoolCard {
  #type = make("span", "type dim");
  #use = make("span", "number");
  #counters = make("p", "counters");

  /**
   * @param {string} name
   * @param {HTMLElement} list
   */
  constructor(name, list) {
    this.name = name;
    const plot = make("div", "");
    plot.role = "img";
    plot.ariaLabel = `Active actors of ${name} against its size, by tick`;
    const header = make("header", "", make("h3", "", name), this.#type, this.#use);
    this.element = list.appendChild(make("article", "pool", header, this.#counters, plot));
    this.plot = new PoolPlot(plot, { height: 96, legend: false });
  }

  /** @param {PoolCounters | undefined} pool undefined in a frame from before it was declared */
  showCounters(pool) {
    fill(this.#type, [pool === undefined || pool.type === this.name ? "" : pool.type]);
    fill(this.#use, [figure(pool?.active), make("span", "dim", ` / ${figure(pool?.size)}`)]);
    fill(this.#counters, [
      make("span", "", `peakActive ${figure(pool?.peakActive)}`),
      make("span", pool?.refused ? "refused" : "", `refused ${figure(pool?.refused)}`),
      make("span", pool?.recycled ? "recycled" : "", `recycled ${figure(pool?.recycled)}`),
      pool?.doubleReturns ? make("span", "refused", `doubleReturns ${figure(pool.doubleReturns)}`) : "",
    ]);
  }

  remove() {
    this.plot.destroy();
    this.element.remove();
  }
}
