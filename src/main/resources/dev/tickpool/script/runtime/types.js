// What the script side knows of a type, and how a script's class is fitted to it.
import { Actor, Component } from "./actor.js";
import { Body } from "./body.js";
import { actors } from "./host.js";
import { types, typesByName } from "./objects.js";
import { Graveyard, Table } from "./table.js";

/** @type {Map<object, Set<string>>} the members of Body that a class's prototype was given its own copies of */
const copies = new Map();

export class Type {
  table = new Table(this);
  graveyard = new Graveyard();
  /** @type {new () => any} */
  Class = Actor;
  /** Whether its actors have no code, so that a spawn needs no call back into scripts. */
  bare = false;

  /** @param {{name: string, fields: Record<string, unknown>, components: string[], keeps: string[]}} spec */
  constructor({ name, fields, components, keeps }) {
    this.name = name;
    this.fieldNames = Object.keys(fields);
    /** By part. */
    this.partNames = ["", ...components];
    this.keeps = keeps;
    // Written out as assignments of literals, which compile to plain stores and give each life its own copies.
    const assignments = this.fieldNames.map((field) => `actor[${JSON.stringify(field)}] = ${literal(fields[field])};`);
    /** @type {Function | null} null if it declares no fields */
    this.resetFields = assignments.length > 0 ? new Function("actor", `"use strict";${assignments.join("")}`) : null;
  }
}

/**
 * @param {number} index
 * @param {string} spec JSON
 * @param {boolean} scripted
 * @param {boolean} bare
 */
export function defineType(index, spec, scripted, bare) {
  const type = new Type(JSON.parse(spec));
  type.bare = bare;
  type.table.freeVelocity = scripted;
  types[index] = type;
  const entry = typesByName.get(type.name);
  if (entry) entry.current = type;
  else typesByName.set(type.name, { current: type });
}

/**
 * Gives a type its class, and that class its own copy of Body's members, but for those that the script overrides.
 *
 * @param {number} index
 * @param {typeof Body} OwnBody
 * @param {any} Class null for a type without a script
 */
export function fitClass(index, OwnBody, Class) {
  const { prototype } = (types[index].Class = Class ?? class extends Actor {});
  if (copies.has(prototype) || !Object.isExtensible(prototype)) return;
  const copied = new Set();
  for (const name of Object.getOwnPropertyNames(OwnBody.prototype)) {
    let holder = prototype;
    while (!Object.hasOwn(holder, name)) holder = Object.getPrototypeOf(holder);
    if (holder === Body.prototype || copies.get(holder)?.has(name)) {
      Object.defineProperty(prototype, name, Object.getOwnPropertyDescriptor(OwnBody.prototype, name) ?? {});
      copied.add(name);
    }
  }
  copies.set(prototype, copied);
}

/**
 * @param {{default?: any}} module
 * @param {number} part
 * @returns {boolean}
 */
export function exportsClass(module, part) {
  return typeof module.default === "function" && module.default.prototype instanceof (part === 0 ? Actor : Component);
}

/**
 * A class field such as `speed = 5` would hide the engine's member without a word.
 *
 * @param {object} object
 * @param {number} part
 */
export function refuseHiddenMembers(object, part) {
  for (const name of Object.keys(object)) {
    for (const { prototype } of part === 0 ? [Actor, Body] : [Component]) {
      if (Object.getOwnPropertyDescriptor(prototype, name)?.get) {
        actors.failAt(
          object.constructor,
          `the class field '${name}' hides the built-in '${name}': rename it, or assign to it in onSpawnFromPool`,
        );
      }
    }
  }
}

/**
 * @param {unknown} value JSON data
 * @returns {string}
 */
function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join()}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return `${value}`;
  const members = Object.entries(value).map(([key, member]) => {
    const name = key === "__proto__" ? '["__proto__"]' : JSON.stringify(key);
    return `${name}:${literal(member)}`;
  });
  return `{${members.join()}}`;
}
