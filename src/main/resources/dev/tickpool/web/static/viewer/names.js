// A summary has no name in it, so the list of worlds shows those that this browser has seen.

const KEY = "tickpool.names";
const MOST = 200;

/** @returns {Map<string, string>} by the world's id */
export function knownNames() {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/**
 * @param {string} id
 * @param {string} name
 */
export function rememberName(id, name) {
  try {
    localStorage.setItem(KEY, JSON.stringify([...knownNames().set(id, name)].slice(-MOST)));
  } catch {
    // Storage is turned off, and the list shows ids alone.
  }
}
