// A view is a tree of plain objects, and `patch` makes the document match it. Strings only ever
// become text nodes and attribute values, so nothing that a player types can become markup.

import { repeating } from "./gesture.js";

const SVG = "http://www.w3.org/2000/svg";
const HOOKS = new Set(["key", "mounted", "drawn"]);
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/** @typedef {{vnode: Ui.VNode | string, node: ChildNode, children: Shown[]}} Shown */
/** @typedef {(handler: () => unknown) => Promise<void>} Runner */

/**
 * Describes an element.
 * @param {string} selector a tag with classes, such as "button.primary"
 * @param {Ui.Props} [props] an attribute that is false or undefined is left out
 * @param {Ui.Child[]} children
 * @returns {Ui.VNode}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, props.class].filter(Boolean).join(" ") || undefined;
  return { tag: tag || "div", props: { ...props, class: className }, children: flatten(children) };
}

/**
 * @param {Ui.Child} child
 * @returns {(Ui.VNode | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * Returns a function that shows a view in `root`.
 * @param {Element} root
 * @param {Runner} run calls an event's handler
 */
export function renderer(root, run) {
  /** @type {WeakMap<EventTarget, Ui.Props>} */
  const current = new WeakMap();
  /** @type {(() => void)[]} */
  let hooks = [];
  /** @type {Shown[]} */
  let shown = [];

  /** @type {WeakSet<EventTarget>} The controls whose last click is still being carried out. */
  const busy = new WeakSet();

  /** @param {Event} event */
  function dispatch(event) {
    const control = event.currentTarget;
    const handler = control && current.get(control)?.[`on${event.type}`];
    if (event.type === "submit") event.preventDefault();
    if (!control || typeof handler !== "function") return;
    if (event.type !== "click" || repeating(control)) return run(() => handler(event));
    if (busy.has(control)) return;
    busy.add(control);
    run(async () => handler(event)).then(() => busy.delete(control));
  }

  /**
   * @param {Element} parent
   * @param {Shown[]} before
   * @param {(Ui.VNode | string)[]} vnodes
   */
  function patch(parent, before, vnodes) {
    const spare = Map.groupBy(before, (old) => identity(old.vnode));
    const matches = vnodes.map((vnode) => spare.get(identity(vnode))?.shift());
    for (const old of [...spare.values()].flat()) old.node.remove();
    let cursor = parent.firstChild;
    return vnodes.map((vnode, index) => {
      const next = update(matches[index], vnode, parent);
      if (next.node === cursor) cursor = cursor.nextSibling;
      else parent.insertBefore(next.node, cursor);
      return next;
    });
  }

  /**
   * @param {Shown | undefined} old
   * @param {Ui.VNode | string} vnode
   * @param {Element} parent
   * @returns {Shown}
   */
  function update(old, vnode, parent) {
    if (old?.vnode === vnode) return old;
    if (typeof vnode === "string") {
      const node = old?.node ?? new Text();
      node.nodeValue = vnode;
      return { vnode, node, children: [] };
    }
    const element = /** @type {HTMLElement} */ (old?.node ?? create(vnode.tag, parent));
    const children = patch(element, old?.children ?? [], vnode.children);
    const before = current.get(element) ?? {};
    for (const name of Object.keys({ ...before, ...vnode.props })) {
      if (before[name] !== vnode.props[name] && !HOOKS.has(name)) set(element, name, vnode.props[name]);
    }
    current.set(element, vnode.props);
    const { mounted, drawn } = vnode.props;
    if (mounted && !old) hooks.push(() => mounted(element));
    if (drawn) hooks.push(() => drawn(element));
    return { vnode, node: element, children };
  }

  /**
   * @param {HTMLElement} element
   * @param {string} name
   * @param {unknown} value
   */
  function set(element, name, value) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (name === "style") for (const [key, to] of Object.entries(value ?? {})) element.style.setProperty(key, to);
    else if (LIVE_PROPERTIES.has(name)) Reflect.set(element, name, value ?? "");
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }

  return (/** @type {Ui.Child} */ view) => {
    hooks = [];
    shown = patch(root, shown, flatten(view));
    for (const hook of hooks) hook();
  };
}

/**
 * Nodes with the same tag, key and first class take over each other's elements.
 * @param {Ui.VNode | string} vnode
 */
function identity(vnode) {
  if (typeof vnode === "string") return "";
  return `${vnode.tag} ${vnode.props.key} ${String(vnode.props.class).split(" ", 1)}`;
}

/**
 * @param {string} tag
 * @param {Element} parent
 */
function create(tag, parent) {
  const svg = tag === "svg" || parent.namespaceURI === SVG;
  return svg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}
