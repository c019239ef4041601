import { sleep } from "./pace.js";

/** @type {Problem} */
export const NO_CONNECTION = { title: "No connection", detail: "The server does not answer. Is it still running?" };

const RECONNECT_MILLISECONDS = 1000;

/** A request that the server refused, or never answered. */
export class Refused extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  if (error instanceof Refused) return error.problem;
  throw error;
}

/** @param {string} id */
export function worldPath(id) {
  return `/v1/worlds/${encodeURIComponent(id)}`;
}

/**
 * The browser adds the token, which it asked for when the page was opened.
 *
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  // Not relative to the page, since fetch refuses an address that has the password in it.
  const response = await fetch(new URL(path, location.origin), { cache: "no-store", ...init }).catch(noAnswer);
  if (response.ok || response.status === 304) return response;
  const plain = { title: "Error", status: response.status, detail: `The server answered ${response.status}.` };
  throw new Refused({ ...plain, ...(await response.json().catch(() => ({}))) });
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>} null for an answer with no body
 */
export async function json(path, init) {
  const response = await request(path, init);
  return response.status === 204 ? null : response.json().catch(noAnswer);
}

/** @param {string} path */
export async function text(path) {
  return (await request(path)).text().catch(noAnswer);
}

/**
 * Reads JSON with seeds in it. One that a double would round is kept as it was written.
 *
 * @param {string} written
 */
export function parseWithSeeds(written) {
  return JSON.parse(written, (key, value, { source } = {}) =>
    key === "seed" && source && Math.abs(value) > Number.MAX_SAFE_INTEGER ? JSON.rawJSON(source) : value,
  );
}

/**
 * As {@link json}, for an answer with seeds in it.
 *
 * @param {string} path
 */
export async function jsonWithSeeds(path) {
  return parseWithSeeds(await text(path));
}

/** @param {Seed} seed */
export function seedText(seed) {
  return JSON.stringify(seed);
}

/**
 * @param {string} path
 * @param {object} body
 */
export function post(path, body) {
  return json(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/** @returns {never} */
export function noAnswer() {
  throw new Refused(NO_CONNECTION);
}

/** Waits until the server answers again. */
export async function reconnection() {
  do await sleep(RECONNECT_MILLISECONDS);
  while ((await request("/icon.svg").catch(problemOf)) === NO_CONNECTION);
}
