import { seedText } from "../api.js";
import { byId, fill } from "../dom.js";

/** @import { Session } from "../world/session.js" */

/**
 * The world's name, and how it differs from others of that name. Seed 0 is the default, and is left out.
 *
 * @param {Session} session
 */
export function showHeading({ id, source: { name, scenario, forkedFrom } }) {
  const parts = [
    name ?? "world",
    scenario.seed && `seed ${seedText(scenario.seed)}`,
    scenario.unlimitedPools && "unlimited pools",
    forkedFrom && `fork at ${forkedFrom.tick}`,
  ];
  const heading = parts.filter(Boolean).join(", ");
  fill(byId("world-name"), [heading]);
  fill(byId("world-id"), [id]);
  const title = `${heading} · Tickpool`;
  if (document.title !== title) document.title = title;
}
