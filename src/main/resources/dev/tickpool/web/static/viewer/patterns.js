import { json, problemOf } from "./api.js";
import { byId } from "./dom.js";
import { showProblem } from "./problem.js";

/**
 * Makes a world of a BulletML file that is dropped on the page or chosen.
 *
 * @param {(world: Summary, name: string) => void} started
 */
export function acceptPatterns(started) {
  /** @param {File | undefined} file */
  async function start(file) {
    if (file === undefined) return;
    try {
      // The bytes go as they are, since the server reads more encodings than File.text() does.
      const init = { method: "POST", headers: { "Content-Type": "application/xml" }, body: file };
      started(await json("/v1/worlds", init), file.name);
    } catch (error) {
      const problem = problemOf(error);
      const text = await file.text().catch(() => "");
      const detail = problem.detail.replaceAll("pattern.xml", () => file.name);
      showProblem({ ...problem, detail }, text.includes("\0") ? undefined : text);
    }
  }

  const chooser = byId("pattern", HTMLInputElement);
  chooser.addEventListener("change", () => {
    start(chooser.files?.[0]);
    // So that the same file, once it is edited, can be chosen again.
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", (event) => {
    if (event.relatedTarget === null) document.body.classList.remove("dropping");
  });
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    start(event.dataTransfer?.files[0]);
  });
}
