/**
 * The nth of a sequence of points that covers a square around the origin evenly, each with a heading. It stands in
 * for random numbers, so that every peer gets the same points at the same small cost.
 *
 * @param {number} n
 * @param {number} side
 */
export function scatter(n, side) {
  return {
    x: (((n * 0.7548776662466927) % 1) - 0.5) * side,
    y: (((n * 0.5698402909980532) % 1) - 0.5) * side,
    angle: ((n * 0.6180339887498949) % 1) * 360,
  };
}
