// `tickpool serve`, as its clients see it. The driver shares the machine with it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import autocannon from "autocannon";
import { inCheckout, LAUNCHER, PATIENCE_MILLIS } from "./host.js";

/** @typedef {import("./sides.js").Side} Side */

const CLIENTS = 16;
const POLL_MILLIS = 25;
const HEADERS = { "content-type": "application/json" };
let servers = 0;

/**
 * @param {string} scenario its path from the top of the checkout
 * @param {Record<string, unknown>} set
 * @returns {object}
 */
export function bundled(scenario, set = {}) {
  const sets = Object.entries({ ...set, durable: false }).map(([key, value]) => `--set=${key}=${value}`);
  return JSON.parse(String(execFileSync(LAUNCHER, ["bundle", inCheckout(scenario), ...sets])));
}

export class Service {
  #start;
  #child;
  #origin;
  #patience;

  /**
   * @param {string} launcher
   * @param {string[]} jvm
   * @param {number} patience the milliseconds that a request or a job may take
   */
  constructor(launcher, jvm, patience = PATIENCE_MILLIS) {
    const env = {
      ...process.env,
      JAVA_OPTS: ["-Xmx1g", ...jvm].join(" "),
      TICKPOOL_DATA: inCheckout(`bench/target/data/${++servers}`),
    };
    this.#patience = patience;
    this.#start = () => spawn(launcher, ["serve", "--port", "0"], { env, stdio: ["ignore", "pipe", "inherit"] });
    this.#child = this.#start();
    this.#origin = this.#announced();
  }

  async #announced() {
    for await (const line of createInterface({ input: this.#child.stdout })) {
      const origin = line.match(/http:\/\/[\d.]+:\d+/);
      if (origin) return origin[0];
    }
    throw new Error("the service did not start");
  }

  /** @type {(path: string, body?: object | string, method?: string) => Promise<string>} */
  async text(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`${await this.#origin}/v1/${path}`, {
      method,
      headers: HEADERS,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(this.#patience),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  }

  /** @type {(path: string, body?: object | string, method?: string) => Promise<any>} */
  async ask(path, body, method) {
    return JSON.parse(await this.text(path, body, method));
  }

  /** @param {string} path of a list, whose pages are all read */
  async all(path) {
    const pages = [];
    for (let after = 0; after !== null; after = pages.at(-1).next) pages.push(await this.ask(`${path}?after=${after}`));
    return pages.flatMap(({ items }) => items);
  }

  /** @param {string} path */
  async remove(path) {
    await this.text(path, undefined, "DELETE");
  }

  async removeWorlds() {
    for (const { id } of await this.all("worlds")) await this.remove(`worlds/${id}`);
  }

  /**
   * Submits a job, and waits for its end.
   *
   * @param {object} body
   * @returns {Promise<string>} the job's path
   */
  async finish(body) {
    const path = `jobs/${(await this.ask("jobs", body)).id}`;
    const start = performance.now();
    const waited = () => performance.now() - start;
    // A short job is asked about more often, so that the last pause adds at most a tenth to its time.
    for (; waited() < this.#patience; await sleep(Math.min(POLL_MILLIS, waited() / 10))) {
      const job = await this.ask(path);
      if (job.status === "done") return path;
      if (job.status === "failed") throw new Error(`a job failed: ${JSON.stringify(job)}`);
    }
    await this.remove(path);
    throw new Error("a job ran out of time");
  }

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} once
   * @returns {Side}
   */
  #repeating(name, once) {
    return {
      name,
      host: this,
      count: async () => ({}),
      async time(millis) {
        const start = performance.now();
        let done = 0;
        for (; performance.now() - start < millis; done++) await once();
        return { nanos: ((performance.now() - start) * 1e6) / done, bytes: 0 };
      },
    };
  }

  /** @type {(name: string, scenario: object, ticks: number) => Side} one world, stepped by one client */
  steps(name, scenario, ticks) {
    const world = this.ask("worlds", scenario);
    return this.#repeating(name, async () => this.ask(`worlds/${(await world).id}/step`, { ticks }));
  }

  /** @type {(name: string, scenario: object, seeds: number) => Side} */
  sweeps(name, scenario, seeds) {
    return this.#repeating(name, () => this.finish({ kind: "sweep", seeds: `1..${seeds}`, scenario }));
  }

  /** @type {(name: string, scenario: object) => Side} sixteen clients, each with a world and one request in flight */
  oneTickSteps(name, scenario) {
    const worlds = Promise.all(Array.from({ length: CLIENTS }, () => this.ask("worlds", scenario)));
    return {
      name,
      host: this,
      count: async () => ({}),
      time: async (millis) => {
        const origin = await this.#origin;
        const url = (await worlds).map(({ id }) => `${origin}/v1/worlds/${id}/step`);
        const load = { url, connections: CLIENTS, method: "POST", headers: HEADERS, body: "{}" };
        const result = await autocannon({ ...load, duration: (2 * millis) / 1000, sampleInt: 50 });
        if (result.non2xx + result.errors > 0) throw new Error(`${name}: ${JSON.stringify(result.statusCodeStats)}`);
        return { nanos: ((result.finish - result.start) * 1e6) / result["2xx"], bytes: 0 };
      },
    };
  }

  /** Starts it again on the same data. */
  async restart() {
    await this.stop();
    this.#child = this.#start();
    await (this.#origin = this.#announced());
  }

  async stop() {
    if (this.#child.kill()) await once(this.#child, "exit");
  }
}
