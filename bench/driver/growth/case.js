// What a case of `bench/run growth` says, and the requests that several of them share.

/** @typedef {import("../service.js").Service} Service */

/**
 * @typedef {object} Case
 * @property {string} name says what is counted
 * @property {number} usual the usual count
 * @property {number} [job] by how much the work grows at ten times that count, if not by 10
 * @property {(count: number) => import("./inputs.js").Files} input
 * @property {(count: number) => string[]} [before] commands that make more of its input, and are not timed
 * @property {(count: number) => string} [command] the words after `tickpool`
 * @property {Requests} [rest]
 * @property {boolean} [fresh] its input is made anew for each round, since Tickpool would remember the last
 * @property {boolean} [once] it is too slow to be repeated
 */

/**
 * Sets the service up, and gives the part that is timed. Worlds are removed after each case.
 *
 * @callback Requests
 * @param {Service} service
 * @param {any} scenario the bundle of the case's input
 * @param {number} count
 * @returns {Promise<() => Promise<unknown>>}
 */

/** @type {(service: Service, scenario: any) => Promise<string>} the path of a new world at its scenario's last tick */
export async function played(service, scenario) {
  const world = `worlds/${(await service.ask("worlds", scenario)).id}`;
  await service.ask(`${world}/step`, { ticks: scenario.ticks });
  return world;
}

/** @type {(name: string, usual: number, input: Case["input"], job?: number) => Case} a scenario, played to its end */
export const play = (name, usual, input, job) => ({
  name,
  usual,
  input,
  job,
  command: () => "run scenario.yaml",
  rest: async (service, scenario) => async () => service.remove(await played(service, scenario)),
});

/** @type {(kind: string, options?: (count: number) => object) => Requests} a job, and then its page */
export const job =
  (kind, options = () => ({})) =>
  async (service, scenario, count) =>
  async () =>
    service.text(`${await service.finish({ kind, scenario, ...options(count) })}/page`);
