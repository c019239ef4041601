import { drawFigures } from "../../plots/figures.js";
import { problemOf, seedText } from "../api.js";
import { byId, fill, make } from "../dom.js";
import { showProblem } from "../problem.js";
import { JobRun } from "./job-run.js";
import { partsOf } from "./report.js";

/**
 * @import { Moment } from "./report.js"
 * @typedef {"size" | "audit"} Kind
 */

const TITLES = { size: "How big must each pool be?", audit: "What did a script forget to reset?" };

/** Runs `size` or `audit` on a scenario, and shows its progress and then its report. */
export class JobDialog {
  #dialog = byId("job", HTMLDialogElement);
  #seeds = byId("seeds", HTMLInputElement);
  /**
   * The last of each kind.
   *
   * @type {Map<Kind, JobRun>}
   */
  #runs = new Map();
  /**
   * For each kind, the worlds that its last run answers for: the one that it was started on, and those that its report
   * has opened. Each is known by its {@link subjectOf subject}.
   *
   * @type {Map<Kind, Set<string>>}
   */
  #worlds = new Map();
  /** @type {Kind} */
  #kind = "size";
  #open;

  /** @param {(scenario: Scenario, moment: Moment) => Promise<void>} open */
  constructor(open) {
    this.#open = open;
    const button = byId("run-job");
    button.addEventListener("click", () => (this.#run?.ended ? this.#runAgain() : this.#run?.cancel()));
    this.#seeds.addEventListener("keydown", ({ key }) => key === "Enter" && this.#runAgain());
    byId("close-job").addEventListener("click", () => this.#dialog.close());
  }

  /**
   * @param {Kind} kind
   * @param {Scenario} scenario of the world on screen
   */
  show(kind, scenario) {
    this.#kind = kind;
    const subject = subjectOf(kind, scenario);
    if (!this.#worlds.get(kind)?.has(JSON.stringify(subject))) {
      this.#worlds.set(kind, new Set([JSON.stringify(subject)]));
      this.#start(subject, kind === "size" ? "1..100" : seedText(subject.seed ?? 0));
    }
    this.#seeds.value = this.#run?.request.seeds ?? "";
    byId("job-title").textContent = TITLES[kind];
    this.#dialog.showModal();
    this.#draw();
  }

  get #run() {
    return this.#runs.get(this.#kind);
  }

  #runAgain() {
    if (this.#run) this.#start(this.#run.request.scenario, this.#seeds.value.trim());
    this.#draw();
  }

  /**
   * @param {Scenario} scenario
   * @param {string} seeds
   */
  #start(scenario, seeds) {
    if (!this.#run?.ended) this.#run?.cancel();
    const run = new JobRun({ kind: this.#kind, scenario, seeds }, () => run === this.#run && this.#draw());
    this.#runs.set(this.#kind, run);
  }

  #draw() {
    if (this.#run === undefined) return;
    const { job, page, problem, ended, request } = this.#run;
    const { done = 0, total = 1 } = job?.progress ?? {};
    Object.assign(byId("job-progress"), { max: total, value: done, hidden: ended });
    fill(byId("run-job"), [ended ? "Run again" : "Cancel"]);
    fill(byId("job-status"), [problem ? "" : statusOf(job)]);
    const error = problem?.detail ?? job?.error;
    const report = byId("job-report");
    if (page === null) report.replaceChildren(...(error ? [make("p", "refused", error)] : []));
    else report.replaceChildren(...partsOf(page, (moment) => this.#go(request.scenario, moment)));
    drawFigures(report);
  }

  /**
   * @param {Scenario} scenario
   * @param {Moment} moment
   */
  async #go(scenario, moment) {
    const report = byId("job-report");
    report.inert = true;
    fill(byId("job-status"), [`Playing seed ${seedText(moment.seed)} to tick ${moment.tick}…`]);
    this.#worlds.get(this.#kind)?.add(JSON.stringify(subjectOf(this.#kind, { ...scenario, seed: moment.seed })));
    await this.#open(scenario, moment).catch((error) => showProblem(problemOf(error)));
    report.inert = false;
    this.#dialog.close();
    byId("canvas").focus();
  }
}

/**
 * What a job of that kind is asked about a world. Sizing picks its own seeds and lifts the pools' limits itself, so
 * worlds that differ only in those share its answer. An audit is of the world's own seed and pools.
 *
 * @param {Kind} kind
 * @param {Scenario} scenario
 * @returns {Scenario}
 */
function subjectOf(kind, { seed, unlimitedPools, durable: _durable, ...rest }) {
  return kind === "size" ? rest : { ...rest, seed: seed ?? 0, unlimitedPools: unlimitedPools || undefined };
}

/** @param {Job | null} job */
function statusOf(job) {
  if (job === null) return "";
  const { done, total } = job.progress;
  return job.status === "running" ? `${done} of ${total} ${total === 1 ? "seed" : "seeds"}` : job.status;
}
