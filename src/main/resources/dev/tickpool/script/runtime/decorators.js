// Applies TypeScript's decorators in the order in which tsc does. swc's compiled classes call this in place of its own
// helper, which follows an earlier draft of the standard.

/**
 * What swc says of a decorated member: its decorators, its kind, its name and, if it is private, its functions.
 *
 * @typedef {[Function | Function[], number, string | symbol, Function?, Function?]} Entry
 */

/** By swc's numbers, to which 5 is added for a static member. */
const KINDS = ["field", "accessor", "method", "getter", "setter"];

/** @type {Record<string, string>} which of a descriptor's functions each kind of member is */
const SLOTS = { method: "value", getter: "get", setter: "set" };

const METADATA = /** @type {any} */ (Symbol).metadata ?? Symbol.for("Symbol.metadata");

class Member {
  /** @type {Function[]} each gives a field's first value from the one before, the outermost decorator's first */
  valueMakers = [];
  /** @type {Function[]} */
  initializers = [];

  /**
   * @param {Entry} entry
   * @param {Function} Class
   */
  constructor([decorators, kind, name, first, second], Class) {
    this.decorators = [decorators].flat();
    this.kind = KINDS[kind % 5];
    this.static = kind >= 5;
    this.name = name;
    this.private = first !== undefined;
    this.home = this.static ? Class : Class.prototype;
    this.hasValue = !(this.kind in SLOTS);
    const own = this.hasValue ? { get: first, set: second } : { [SLOTS[this.kind]]: first };
    /** @type {any} */
    this.descriptor = this.private ? own : Object.getOwnPropertyDescriptor(this.home, name);
  }

  /** Static members go first, and fields after all others. */
  get rank() {
    return (this.kind === "field" ? 2 : 0) + (this.static ? 0 : 1);
  }

  /**
   * @param {object} metadata
   * @param {Function[]} shared the initializers of the methods, which run before any field is set
   */
  decorate(metadata, shared) {
    const { kind, descriptor } = this;
    const context = {
      kind,
      name: this.private ? `#${String(this.name)}` : this.name,
      static: this.static,
      private: this.private,
      access: this.access(),
      metadata,
    };
    for (const decorator of this.decorators.toReversed()) {
      const pair = kind === "accessor" ? { get: descriptor.get, set: descriptor.set } : undefined;
      const given = this.hasValue ? pair : descriptor[SLOTS[kind]];
      const result = apply(decorator, given, context, this.hasValue ? this.initializers : shared);
      if (result === undefined) continue;
      if (kind === "accessor") {
        Object.assign(descriptor, { get: result.get ?? descriptor.get, set: result.set ?? descriptor.set });
        if (result.init !== undefined) this.valueMakers.unshift(callable(result.init));
      } else if (kind === "field") {
        this.valueMakers.unshift(callable(result));
      } else {
        descriptor[SLOTS[kind]] = callable(result);
      }
    }
    if (!this.private && kind !== "field") {
      // A getter and a setter share one property, and the other may have been decorated since.
      const changed = this.hasValue ? descriptor : { [SLOTS[kind]]: descriptor[SLOTS[kind]] };
      Object.defineProperty(this.home, this.name, changed);
    }
  }

  /** @returns {object} */
  access() {
    const { name, descriptor } = this;
    /** @type {Record<string, (object: any, value?: unknown) => unknown>} */
    const access = this.private
      ? {
          get: (object) => descriptor.value ?? descriptor.get.call(object),
          set: (object, value) => descriptor.set.call(object, value),
        }
      : {
          has: (object) => name in object,
          get: (object) => object[name],
          set: (object, value) => (object[name] = value),
        };
    if (this.kind === "setter") delete access.get;
    if (this.kind === "getter" || this.kind === "method") delete access.set;
    return access;
  }

  /** @returns {Function[]} what the compiled class expects for this member */
  parts() {
    const { get, set, value } = this.descriptor ?? {};
    /** @type {(method: Function) => (object: object, argument: unknown) => unknown} */
    const on = (method) => (object, argument) => method.call(object, argument);
    const parts = this.hasValue ? [this.initialize.bind(this)] : [];
    const hidden = this.private && this.kind !== "field" ? [value, get && on(get), set && on(set)] : [];
    return [...parts, ...hidden.filter(Boolean)];
  }

  /** @type {(object: any, first: unknown) => unknown} */
  initialize(object, first) {
    const value = this.valueMakers.reduce((soFar, maker) => maker.call(object, soFar), first);
    if (this.initializers.length === 0) return value;
    // Initializers expect the field to be set, which the class does only after this call.
    const early = this.kind === "field" && !this.private;
    if (early) Object.defineProperty(object, this.name, { value, writable: true, enumerable: true, configurable: true });
    runAll(this.initializers)(object);
    return early ? object[this.name] : value;
  }
}

/**
 * @param {Function} Class
 * @param {unknown[]} entries
 * @param {Function[]} classDecorators
 * @param {any} [Parent]
 */
export function applyDecorators(Class, entries, classDecorators, Parent) {
  const metadata = Object.create(Parent?.[METADATA] ?? null);
  const members = entries.filter(Array.isArray).map((entry) => new Member(/** @type {Entry} */ (entry), Class));
  /** @type {Function[][]} for instances, and for the class */
  const shared = [[], []];
  for (const member of members.toSorted((a, b) => a.rank - b.rank)) member.decorate(metadata, shared[+member.static]);
  const starters = shared.filter((_, side) => members.some((member) => +member.static === side)).map(runAll);
  /** @type {(target: Function) => Function} */
  const labelled = (target) => Object.defineProperty(target, METADATA, { value: metadata, configurable: true });
  if (classDecorators.length === 0) labelled(Class);
  return {
    e: [...members.flatMap((member) => member.parts()), ...starters],
    get c() {
      /** @type {Function[]} */
      const initializers = [];
      const context = { kind: "class", name: Class.name, metadata };
      const Decorated = classDecorators.reduceRight(
        (soFar, decorator) => callable(apply(decorator, soFar, context, initializers) ?? soFar),
        Class,
      );
      return [labelled(Decorated), () => runAll(initializers)(Decorated)];
    },
  };
}

/** @type {(decorator: Function, value: unknown, context: object, initializers: Function[]) => any} */
const apply = (decorator, value, context, initializers) =>
  decorator(value, { ...context, addInitializer: (/** @type {unknown} */ each) => void initializers.push(callable(each)) });

/** @type {(initializers: Function[]) => (object: object) => object} */
const runAll = (initializers) => (object) => {
  for (const initializer of initializers) initializer.call(object);
  return object;
};

/** @param {unknown} value */
function callable(value) {
  if (typeof value !== "function") throw new TypeError("a decorator gave something that is not a function");
  return value;
}
