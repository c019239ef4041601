// What the text of a test's functions tells: for `guard.mode === "chase"`, that `guard.mode is "idle"`.
import { tests as host } from "../host.js";
import { world } from "../world.js";
import { show } from "./show.js";

const LONGEST_SOURCE = 200;
const MOST_VALUES = 8;

const TEXT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/g;
const TOKEN = new RegExp(`${TEXT.source}|=>|&&|\\|\\||[=!]==?|[<>]=?|[^]`, "g");
const COMPARISON = /^(&&|\|\||[=!]==?|[<>]=?)$/;
const VARIABLE = /(?<![\w$.])[A-Za-z_$][\w$]*/g;

/** @param {Function} condition */
const expressionOf = (condition) =>
  String(condition)
    .replace(/^\(\s*\)\s*=>\s*/, "")
    .replace(/\s+/g, " ");

/** @param {Function} condition */
export function sourceOf(condition) {
  const source = expressionOf(condition);
  return source.length > LONGEST_SOURCE ? `${source.slice(0, LONGEST_SOURCE)}…` : source;
}

/** @type {(expression: string) => string[]} what stands between its comparisons, `&&` and `||` */
function operandsOf(expression) {
  const operands = [""];
  let depth = 0;
  for (const [token] of expression.matchAll(TOKEN)) {
    depth += "([{".includes(token) ? 1 : ")]}".includes(token) ? -1 : 0;
    if (depth === 0 && COMPARISON.test(token)) operands.push("");
    else operands[operands.length - 1] += token;
  }
  return operands.map((operand) => operand.replace(/^[\s!]+|\s+$/g, ""));
}

/**
 * The operands are worked out once more. The test is over by then, so a side effect changes no verdict.
 *
 * @param {Function} condition
 * @returns {string[]} a line for each value
 */
export function valuesIn(condition) {
  const expression = expressionOf(condition);
  /** @type {(text: string) => string[]} */
  const namesIn = (text) => text.replace(TEXT, '""').match(VARIABLE) ?? [];
  /** @type {Record<string, unknown>} */
  const scope = { world, ...host.captured(condition, namesIn(expression).join()) };
  /** @type {Map<string, unknown>} */
  const values = new Map();
  for (const operand of operandsOf(expression)) {
    const variables = namesIn(operand).filter((name) => Object.hasOwn(scope, name));
    const result = variables.length > 0 ? evaluate(operand, scope) : null;
    if (result) values.set(operand, result.value);
    // That `guards.every(isAlert)` is false tells nothing new, but `guards` does.
    if (!result || (typeof result.value === "boolean" && operand.includes("("))) {
      variables.filter((name) => name !== "world").forEach((name) => values.set(name, scope[name]));
    }
  }
  return [...values]
    .filter(([, value]) => typeof value !== "function")
    .slice(0, MOST_VALUES)
    .map(([operand, value]) => `${operand} is ${show(value)}`);
}

/** @type {(operand: string, scope: Record<string, unknown>) => {value: unknown} | null} */
function evaluate(operand, scope) {
  try {
    return { value: new Function(...Object.keys(scope), `return (${operand});`)(...Object.values(scope)) };
  } catch {
    // It is a block, or was guarded by an operand before it.
    return null;
  }
}

const TEXT_OR_COMMENT = new RegExp(`${TEXT.source}|//.*|/\\*[^]*?\\*/`, "g");
/** A call that is a whole statement, once the arguments have been taken out. */
const BARE_CALL = /(?<=[;{}]\s*|[)\w]\s*\n\s*)([A-Za-z_$][\w$]*)(?=\s*\(\)\s*[;}\n])/g;

/**
 * A generator function whose result is thrown away runs none of its code, so nothing but the text shows the mistake.
 *
 * @param {Function} body
 * @returns {string | undefined} the name of one that the body calls like that
 */
export function droppedCoroutine(body) {
  let depth = 0;
  const outline = String(body)
    .replace(TEXT_OR_COMMENT, " ")
    .replace(/[()]|[^()]+/g, (part) => ((part === "(" ? depth++ : part === ")" ? --depth : depth) > 0 ? "" : part));
  const names = outline.match(BARE_CALL) ?? [];
  const values = names.length === 0 ? {} : host.captured(body, names.join());
  return names.find((name) => values[name]?.[Symbol.toStringTag] === "GeneratorFunction");
}
