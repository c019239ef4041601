// `AbortController`, by which packages such as xstate tell a task to stop.

class AbortSignal {
  aborted = false;
  /** @type {unknown} */
  reason = undefined;
  /** @type {Function | null} */
  onabort = null;
  /** @type {Set<Function>} */
  #listeners = new Set();

  /** @type {(type: string, listener: Function) => void} */
  addEventListener(type, listener) {
    if (type === "abort") this.#listeners.add(listener);
  }

  /** @type {(type: string, listener: Function) => void} */
  removeEventListener(type, listener) {
    if (type === "abort") this.#listeners.delete(listener);
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  /** @param {{type: string}} event */
  dispatchEvent(event) {
    for (const listener of [this.onabort, ...this.#listeners]) listener?.call(this, { ...event, target: this });
  }
}

class AbortController {
  signal = new AbortSignal();

  /** @param {unknown} reason */
  abort(reason = Object.assign(new Error("the task was aborted"), { name: "AbortError" })) {
    if (this.signal.aborted) return;
    Object.assign(this.signal, { aborted: true, reason }).dispatchEvent({ type: "abort" });
  }
}

Object.assign(globalThis, { AbortController });
