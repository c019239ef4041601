/** A check of a test that does not hold. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {unknown} place the engine's record of the user's line
   */
  constructor(message, place) {
    super(message);
    this.place = place;
  }
}
