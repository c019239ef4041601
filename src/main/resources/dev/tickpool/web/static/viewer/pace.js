/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Slow work rests this many times as long as it ran, so that a large world is not kept busy by its panels. */
const REST_PER_WORK = 6;
const LONGEST_REST = 3000;

/**
 * Gives a function that asks for the work. Requests made while it runs or rests become one, which is never lost.
 *
 * @param {number} leastRest in milliseconds
 * @param {() => void | Promise<void>} work
 */
export function paced(leastRest, work) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        const start = performance.now();
        await work();
        await sleep(Math.max(leastRest, Math.min(REST_PER_WORK * (performance.now() - start), LONGEST_REST)));
      }
    } finally {
      running = false;
    }
  };
}
