// Generated scenarios and the files that they name. The scripts are in bench/workloads/growth.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { scatter } from "../../workloads/scatter.js";

/** @typedef {Record<string, string | Uint8Array>} Files by path from the scenario's folder */

/** @type {<T>(count: number, item: (index: number) => T) => T[]} */
export const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** @type {<T>(count: number, prefix: string, item: (index: number) => T) => Record<string, T>} */
export const named = (count, prefix, item) => Object.fromEntries(list(count, (i) => [prefix + i, item(i)]));

/** @type {(keys: object, files?: Files) => Files} */
export const scenario = (keys, files = {}) => ({ "scenario.yaml": JSON.stringify(keys, null, 1), ...files });

/** @param {string} name */
export const script = (name) => ({ script: `growth/${name}.js` });

/** @type {(channel: string, more?: object) => object} */
export const sphere = (channel, more = {}) => ({ collider: { shape: "sphere", radius: 4, channel, ...more } });

export const WALL = { collider: { shape: "box", halfExtents: [8, 8], channel: "wall" } };

/**
 * Actors that are spread over a square, which grows with their number so that each has as many neighbours.
 *
 * @param {Record<string, [count: number, type: object]>} kinds by the type's name
 * @param {{ ticks?: number, spacing?: number, params?: object }} options
 */
export function field(kinds, { ticks = 120, spacing = 50, params = {} } = {}) {
  const entries = Object.entries(kinds);
  const side = spacing * Math.sqrt(entries.reduce((sum, [, [count]]) => sum + count, 0));
  return scenario({
    ticks,
    params: { side, spacing, counts: Object.fromEntries(entries.map(([name, [count]]) => [name, count])), ...params },
    types: { Field: script("field"), ...Object.fromEntries(entries.map(([name, [, type]]) => [name, type])) },
    actors: [{ type: "Field" }],
  });
}

/**
 * A gun whose shots live for half a second.
 *
 * @param {{ ticks?: number, volley?: number, shot?: object, pool?: object }} options
 */
export function fight({ ticks = 120, volley = 2, shot = script("drone"), pool = {} } = {}) {
  return scenario({
    ticks,
    params: { volley, damage: 10 },
    types: { Gun: script("gun"), Shot: { speed: 100, lifeSpan: 0.5, ...shot } },
    pools: { shots: { type: "Shot", ...pool } },
    actors: [{ type: "Gun" }],
  });
}

/** @param {number} count of types, each with a pool and one actor */
export const manyPools = (count, type = {}) =>
  scenario({
    ticks: 60,
    types: named(count, "Type", () => ({ lifeSpan: 0.5, ...type })),
    pools: named(count, "pool", (i) => ({ type: `Type${i}`, size: 2 })),
    actors: list(count, (i) => ({ pool: `pool${i}` })),
  });

/** @type {(count: number, more?: object) => Files} actors that the scenario lists by name */
export const listedActors = (count, more = {}) =>
  scenario({
    ...more,
    ticks: 1,
    types: { Rock: { fields: { hp: 1 } } },
    actors: list(count, (i) => ({ type: "Rock", name: `rock${i}`, ...scatter(i, 1000) })),
  });

let edits = 0;

/** @type {Record<string, (body: string) => string>} by a module's extension */
const RULES = {
  js: (body) => `export function rule(x) { ${body} }`,
  ts: (body) => `export function rule(x: number) { ${body} }`,
  cjs: (body) => `exports.rule = function (x) { ${body} };`,
};

/** @type {(count: number, extension: string, inPackage?: string) => Files} a script's imports, all of them just edited */
export function modules(count, extension, inPackage = "") {
  const name = (/** @type {number} */ i) => `rule${i}.${extension}`;
  const main = [
    'import { Actor } from "tickpool";',
    ...list(count, (i) => `import { rule as rule${i} } from "${inPackage || "."}/${name(i)}";`),
    `const rules = [${list(count, (i) => `rule${i}`)}];`,
    "export default class extends Actor { onTick() { for (const rule of rules) this.x = rule(0); } }",
  ];
  const path = inPackage && `node_modules/${inPackage}/`;
  return scenario(
    { ticks: 1, types: { Main: { script: "main.js" } }, actors: [{ type: "Main" }] },
    {
      "main.js": main.join("\n"),
      ...Object.fromEntries(list(count, (i) => [path + name(i), RULES[extension](`return x + ${++edits};`)])),
    },
  );
}

/** @param {number} count of types in a base, each of which the scenario changes */
export const stage = (count) =>
  scenario(
    { extends: "base.yaml", types: named(count, "Type", () => ({ speed: 2 })) },
    { "base.yaml": manyPools(count)["scenario.yaml"] },
  );

/** @type {(files: number, testsInEach: number) => Files} each file has a module of its own to cover */
export function testFiles(files, testsInEach) {
  const rules = list(100, (i) => `export function rule${i}(x) {\n  return x + ${i};\n}\n`).join("");
  /** @param {number} file */
  const tests = (file) => [
    'import { expect, test } from "tickpool/test";',
    `import { rule1 } from "./rules${file}.js";`,
    `test.each([${list(testsInEach, String)}])("adds 1 to %d", (x) => expect(rule1(x)).toBe(x + 1));`,
  ];
  return Object.assign(
    scenario({}),
    ...list(files, (i) => ({ [`rules${i}.js`]: rules, [`rules${i}.test.js`]: tests(i).join("\n") })),
  );
}

/** @type {(side: number, objects?: number) => Files} a Tiled map in which a fifth of the cells are solid */
export function tiledMap(side, objects = 0) {
  const cells = list(side * side, (i) => Number(Math.abs(scatter(i * i, 1).x) < 0.1));
  /** @param {number} i */
  const object = (i) => `<object id="${i + 1}" name="coin${i}" type="Coin" x="${i % 500}" y="${i / 500}"/>`;
  const map = `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="stone" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
    <layer name="walls" width="${side}" height="${side}"><data encoding="csv">${cells}</data></layer>
    <objectgroup name="things">${list(objects, object).join("\n")}</objectgroup></map>`;
  const keys = { ticks: 1, map: { file: "map.tmx", solid: { walls: "wall" } }, types: { Coin: {} } };
  return scenario(keys, { "map.tmx": map });
}

/** @param {(string | number)[][]} rows */
export const csv = (rows) => `${rows.join("\n")}\n`;

/** @type {(folder: string, files: Files) => void} */
export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
}

/** @param {Files} files */
function zip(files) {
  const cwd = mkdtempSync(`${tmpdir()}/tickpool-`);
  try {
    write(cwd, files);
    return execFileSync(`${process.env.JAVA_HOME}/bin/jar`, ["--create", "--no-manifest", "."], { cwd });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** @param {(string | number)[][]} rows of at most 26 cells */
function workbook(rows) {
  const schemas = "http://schemas.openxmlformats.org";
  const [main, relations] = [`${schemas}/spreadsheetml/2006/main`, `${schemas}/officeDocument/2006/relationships`];
  /** @type {(kind: string, target: string) => string} */
  const link = (kind, target) => `<Relationships xmlns="${schemas}/package/2006/relationships">
    <Relationship Id="only" Type="${relations}/${kind}" Target="${target}"/></Relationships>`;
  /** @type {(value: string | number, place: string) => string} */
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const lines = rows.map((row, i) => {
    const cells = row.map((value, column) => cell(value, String.fromCharCode(65 + column) + (i + 1)));
    return `<row r="${i + 1}">${cells.join("")}</row>`;
  });
  return zip({
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": link("worksheet", "sheet.xml"),
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${relations}">
      <sheets><sheet name="items" sheetId="1" r:id="only"/></sheets></workbook>`,
    "xl/sheet.xml": `<worksheet xmlns="${main}"><sheetData>${lines.join("")}</sheetData></worksheet>`,
  });
}

/** @type {(rows: number, format: "csv" | "xlsx", types?: object) => Files} */
export function table(rows, format, types = {}) {
  const cells = [["name", "price", "weight"], ...list(rows, (i) => [`item${i}`, i % 97, i / 4])];
  const file = `items.${format}`;
  return scenario(
    { ticks: 1, tables: { items: file }, types: { Clerk: script("clerk"), ...types }, actors: [{ type: "Clerk" }] },
    { [file]: format === "csv" ? csv(cells) : workbook(cells) },
  );
}

/** @type {(actions: number, shots: number) => Files} a pattern whose actions each fire so many turning bullets */
export function pattern(actions, shots) {
  const turn = '<changeDirection><direction type="relative">90</direction><term>30</term></changeDirection>';
  /** @param {number} i */
  const action = (i) => `<action label="fan${i}"><repeat><times>${shots}</times><action><fire>
    <direction type="sequence">7</direction><bullet><action>${turn}<wait>30</wait><vanish/></action></bullet>
    </fire></action></repeat></action>`;
  const top = `<action label="top">${list(actions, (i) => `<actionRef label="fan${i}"/>`).join("")}</action>`;
  const types = { Boss: { bulletml: { file: "fans.xml", pool: "shots" } }, Shot: {} };
  return scenario(
    { ticks: 60, types, pools: { shots: { type: "Shot" } }, actors: [{ type: "Boss" }] },
    { "fans.xml": `<bulletml>${top}${list(actions, action).join("\n")}</bulletml>` },
  );
}

/** @type {(lives: number, pools: number) => Files} a game's trace, in which a hundred lives are active at once */
export function trace(lives, pools) {
  /** @type {(life: number, event: string, id: number) => (string | number)[]} */
  const row = (life, event, id) => [life / 100, event, `pool${id % pools}`, id];
  const events = list(lives, (i) => [row(i, "spawn", i), ...(i < 100 ? [] : [row(i, "return", i - 100)])]);
  return { "play.csv": csv([["time", "event", "pool", "id"], ...events.flat()]) };
}
