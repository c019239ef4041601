// Calls the hooks of one part of one type. Each gets its own copy of this module, so that every call here has one
// target, which the compiler can inline.
import { constructComponent } from "./actor.js";
import { noPromise } from "./checks.js";
import { resetFields } from "./mirror.js";
import { construct, objectOf, objects } from "./objects.js";
import { refuseHiddenMembers } from "./types.js";

/**
 * @param {number} part 0 for the actor itself
 * @param {new () => any} Class
 */
export function hooksOf(part, Class) {
  let checked = false;

  /** @type {(handle: number) => any} */
  const self = (handle) => (part === 0 ? objects[handle] : objects[handle].$more?.components[part]);

  return {
    /** @param {number} handle */
    create(handle) {
      const object = part === 0 ? construct(handle) : constructComponent(objectOf(handle), part, Class);
      if (!checked) refuseHiddenMembers(object, part);
      checked = true;
    },

    /** @param {number} handle */
    beginPlay(handle) {
      const object = self(handle);
      noPromise(object.onBeginPlay?.(), object.onBeginPlay, "onBeginPlay");
    },

    /** @type {(handle: number, request: import("./spawn.js").Request) => void} */
    spawn(handle, request) {
      if (part === 0) resetFields(handle, request);
      const object = self(handle);
      const result = object.onSpawnFromPool?.((request.args ??= {}));
      if (result !== undefined) noPromise(result, object.onSpawnFromPool, "onSpawnFromPool");
    },

    /**
     * The engine reads the cursor to know who is running, negates the handles of those who are removed meanwhile, and
     * may lower the end.
     *
     * @param {number[]} lineup a cursor, an end, and handles
     * @param {number} dt
     */
    tick(lineup, dt) {
      const all = objects;
      const which = part;
      for (let at = lineup[0] + 1; at < lineup[1]; at++) {
        const handle = lineup[at];
        if (handle < 0) continue;
        lineup[0] = at;
        const object = which === 0 ? all[handle] : all[handle].$more?.components[which];
        const result = object.onTick?.(dt);
        if (result !== undefined) noPromise(result, object.onTick, "onTick");
      }
    },

    /** @type {(handle: number, other: number, ...impact: number[]) => void} */
    hit(handle, other, x, y, z, normalX, normalY, normalZ) {
      const object = self(handle);
      const result = object.onHit?.(objectOf(other), { x, y, z, normal: { x: normalX, y: normalY, z: normalZ } });
      if (result !== undefined) noPromise(result, object.onHit, "onHit");
    },

    /** @type {(handle: number, other: number) => void} */
    hitEnd(handle, other) {
      const object = self(handle);
      const result = object.onHitEnd?.(objectOf(other));
      if (result !== undefined) noPromise(result, object.onHitEnd, "onHitEnd");
    },

    /** @type {(handle: number, cause: string) => void} */
    returned(handle, cause) {
      const object = self(handle);
      const result = object.onReturnToPool?.(cause);
      if (result !== undefined) noPromise(result, object.onReturnToPool, "onReturnToPool");
    },

    /** @param {number} handle */
    destroy(handle) {
      const object = self(handle);
      noPromise(object.onDestroy?.(), object.onDestroy, "onDestroy");
    },
  };
}
