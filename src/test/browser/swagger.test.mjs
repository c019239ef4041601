import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, openPage, shows } from "./browser.mjs";
import { scratchFolder, serve } from "./tickpool.mjs";

const TOKEN = "a-token-for-this-test";

let browser, server;
before(async () => ([browser, server] = await Promise.all([launchBrowser(), serve(scratchFolder(), [], { token: TOKEN })])));
after(() => Promise.all([browser?.close(), server?.stop()]));

test("Swagger UI runs its examples with the token in the address, and offers no try of the stream", async (t) => {
  const page = await openPage(t, browser, `${server.address.replace("//", `//anyone:${TOKEN}@`)}/docs`);
  async function execute(operation, status, world) {
    const block = `.opblock[id$="-${operation}"]`;
    await page.click(`${block} .opblock-summary-control`);
    await page.click(`${block} .try-out__btn`);
    if (world) await page.fill(`${block} input[placeholder=world]`, world);
    await page.click(`${block} .execute`);
    await shows(page, `${block} .live-responses-table tbody .response-col_status`, status);
  }

  await execute("createWorld", 201);
  const [{ id }] = (await server.call("GET", "/v1/worlds")).items;
  await execute("addPrerequisite", 204, id);
  await execute("removePrerequisite", 204, id);

  await page.click("#operations-watching-stream .opblock-summary-control");
  await shows(page, "#operations-watching-stream", /curl -N .* Parameters/);
  assert.equal(await page.locator("#operations-watching-stream .try-out__btn").count(), 0);
});
