/**
 * Makes an element. A string becomes a text node, so nothing that a user wrote is ever parsed as HTML.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | null | false)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`index.html lacks #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * Replaces the children only if they differ, so that a selection or a click in them survives a redraw.
 *
 * @param {Element} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  const next = /** @type {Element} */ (parent.cloneNode());
  next.append(...children);
  if (!next.isEqualNode(parent)) parent.replaceChildren(...next.childNodes);
}

/**
 * As {@link fill}, but it changes the nodes that are there, so a click or the focus survives even when they differ. The
 * children must have no listeners of their own.
 *
 * @param {Element} parent
 * @param {Node[]} children
 */
export function patch(parent, children) {
  const present = [...parent.childNodes];
  present.slice(children.length).forEach((node) => node.remove());
  children.forEach((child, at) => {
    const old = present.at(at);
    if (old === undefined) parent.append(child);
    else if (old instanceof Element && old.cloneNode().isEqualNode(child.cloneNode())) patch(old, [...child.childNodes]);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
}

/** @param {string} colour */
export function swatch(colour) {
  const dot = make("span", "swatch");
  dot.style.color = colour;
  return dot;
}

/**
 * The children of a description list.
 *
 * @param {[string, string][]} pairs
 */
export function facts(pairs) {
  return pairs.flatMap(([name, value]) => [make("dt", "", name), make("dd", "", value)]);
}
