import { json, NO_CONNECTION, post, problemOf, text } from "../api.js";
import { sleep } from "../pace.js";

const POLL_MILLISECONDS = 250;

/** A job of the server, followed to its end. */
export class JobRun {
  /**
   * Null until the server has taken it.
   *
   * @type {Job | null}
   */
  job = null;
  /**
   * Why the server refused it, or lost it.
   *
   * @type {Problem | null}
   */
  problem = null;
  /**
   * Its report as HTML, once it has one.
   *
   * @type {string | null}
   */
  page = null;

  /**
   * @param {{ kind: string, scenario: Scenario, seeds: string }} request
   * @param {() => void} changed
   */
  constructor(request, changed) {
    this.request = request;
    this.#follow(changed)
      .catch((error) => (this.problem = problemOf(error)))
      .then(changed);
  }

  get ended() {
    return this.problem !== null || (this.job !== null && this.job.status !== "queued" && this.job.status !== "running");
  }

  /** The next poll shows whether it worked. */
  async cancel() {
    if (this.job !== null) await json(`/v1/jobs/${this.job.id}`, { method: "DELETE" }).catch(problemOf);
  }

  /** @param {() => void} changed */
  async #follow(changed) {
    const { id } = await post("/v1/jobs", this.request);
    while (!this.ended) {
      // A stored job outlives a restart of the server.
      this.job = await json(`/v1/jobs/${id}`).catch((error) => {
        if (problemOf(error) !== NO_CONNECTION) throw error;
        return this.job;
      });
      if (this.ended) break;
      changed();
      await sleep(POLL_MILLISECONDS);
    }
    if (this.job?.report) this.page = await text(`/v1/jobs/${id}/page`);
  }
}
