import { parseWithSeeds, seedText } from "../api.js";
import { make } from "../dom.js";

/**
 * A place in one of a job's runs.
 *
 * @typedef {{ seed: Seed, tick: number, actor: number | null, unlimitedPools: boolean }} Moment
 */

/**
 * The parts of a job's page, as the server drew them. A command that opens the viewer becomes a button, and other
 * commands are left out, since they name a file that this user does not have.
 *
 * @param {string} page
 * @param {(moment: Moment) => void} open
 * @returns {Element[]}
 */
export function partsOf(page, open) {
  // The page's head has styles and scripts that the viewer's own policy refuses, even in a document that is not shown.
  const main = new DOMParser().parseFromString(page.slice(page.indexOf("<main>"), page.indexOf("</main>")), "text/html");
  main.querySelectorAll("h1, .command, .rerun:not([data-moment])").forEach((part) => part.remove());
  for (const command of main.querySelectorAll("[data-moment]")) {
    /** @type {Moment} */
    const moment = parseWithSeeds(command.getAttribute("data-moment") ?? "");
    const button = make("button", "", `Open seed ${seedText(moment.seed)}, tick ${moment.tick}`);
    button.addEventListener("click", () => open(moment));
    command.replaceChildren(button);
  }
  return [...main.querySelectorAll("main > *")];
}
