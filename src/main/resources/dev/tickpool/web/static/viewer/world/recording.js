import { Frame } from "./frame.js";
import { PoolHistory } from "./pool-history.js";
import { Reel } from "./reel.js";
import { TypeTimes } from "./type-times.js";

/** @import { Update } from "./stream.js" */

const MOST_LINES = 1000;

/** All that the page remembers of one run of a world. Each part is bounded. */
export class Recording {
  reel = new Reel();
  pools = new PoolHistory();
  times = new TypeTimes();
  /** @type {LogLine[]} */
  log = [];

  /** @param {Update} update */
  add({ frame, events, fresh, timedTicks }) {
    this.reel.add(new Frame(frame, events));
    if (fresh) this.pools.begin(frame, events);
    else this.pools.add(frame);
    this.times.add(frame.typeNanos ?? {}, timedTicks);
    this.write(events.flatMap(({ tick, text }) => (text === undefined ? [] : [{ tick, text }])));
  }

  /** @param {LogLine[]} lines */
  write(lines) {
    if (lines.length > 0) this.log = this.log.concat(lines).slice(-MOST_LINES);
  }
}
