// Which part of the board is in view: pinch, pan and zoom, and coming closer where the targets are too small to hit.

import { distance } from "./layout.js";

/** @typedef {Ui.Point & {width: number, height: number}} Box */
/** @typedef {Ui.Point & {scale: number}} Shot its centre in the board's units, and the pixels for each of them */

/** Below this a place's target is under 16 pixels wide. */
const TOO_SMALL = 0.26;
/** A target is then 36 pixels wide. */
const CLOSE = 0.6;
const CLOSEST = 1.6;
const AROUND = 70;
const DRAG_PIXELS = 8;

export class Camera {
  /** @type {Shot | undefined} Unset while the whole board is in view. */
  #shot;
  /** The player chose the view, so it stays while it shows something to click. */
  #chosen = false;
  /** @type {Box} */
  #map = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Ui.Point[]} */
  #interest = [];
  #aimedAt = "";
  /** @type {HTMLElement | undefined} */
  #sea;
  /** @type {Map<number, Ui.Point>} */
  #pointers = new Map();
  #travel = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  get zoomed() {
    return this.#shot !== undefined;
  }

  /** Between the whole board and a close view of what matters now. */
  toggle() {
    const close = Math.max(CLOSE, this.#fit(this.#map) * 1.8);
    const middle = centre(bounds(this.#interest) ?? this.#map);
    const [nearest = middle] = this.#interest.toSorted((a, b) => distance(a, middle) - distance(b, middle));
    const fits = this.#fit(bounds(this.#interest) ?? this.#map) >= close;
    this.#chosen = true;
    this.#set(this.#shot ? undefined : { ...(fits ? middle : nearest), scale: close });
  }

  /**
   * The properties of the element around the board.
   * @param {object} subject
   * @param {Box} subject.map
   * @param {Ui.Point[]} subject.targets what can be clicked
   * @param {Ui.Point[]} subject.home what to zoom in on if nothing can
   * @returns {Ui.Props}
   */
  on({ map, targets, home }) {
    return {
      mounted: (sea) => this.#listen(sea),
      drawn: (sea) => {
        [this.#sea, this.#map, this.#interest] = [sea, map, targets.length > 0 ? targets : home];
        this.#follow(targets);
        this.#set(this.#shot);
      },
    };
  }

  /** @param {Ui.Point[]} targets */
  #follow(targets) {
    const key = JSON.stringify([targets.map(({ x, y }) => [x, y]), this.#sea?.clientWidth]);
    if (key === this.#aimedAt) return;
    this.#aimedAt = key;
    const box = bounds(targets);
    if (this.#chosen && this.#shot && (!box || targets.some((target) => this.#sees(target)))) return;
    this.#chosen = false;
    const needed = box && this.#fit(this.#map) < TOO_SMALL;
    this.#set(needed ? { ...centre(box), scale: Math.min(CLOSE, this.#fit(box)) } : undefined);
  }

  /** @param {Box} box */
  #fit({ width, height }) {
    return Math.min((this.#sea?.clientWidth || 1) / width, (this.#sea?.clientHeight || 1) / height);
  }

  get #current() {
    return this.#shot ?? { ...centre(this.#map), scale: this.#fit(this.#map) };
  }

  /** @param {Shot} shot */
  #window({ x, y, scale }) {
    const [width, height] = [(this.#sea?.clientWidth ?? 0) / scale, (this.#sea?.clientHeight ?? 0) / scale];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** @param {Ui.Point} point */
  #sees(point) {
    const { x, y, width, height } = this.#window(this.#current);
    return point.x > x && point.x < x + width && point.y > y && point.y < y + height;
  }

  /**
   * Sets the view directly, since drawing the whole table anew could not keep up with a finger.
   * @param {Shot | undefined} shot
   */
  #set(shot) {
    const [map, before] = [this.#map, this.zoomed];
    this.#shot = undefined;
    if (shot && shot.scale > this.#fit(map) * 1.001) {
      const { width, height } = this.#window(shot);
      const [x, y] = [within(shot.x, width, map.x, map.width), within(shot.y, height, map.y, map.height)];
      this.#shot = { x, y, scale: shot.scale };
    }
    const { x, y, width, height } = this.#shot ? this.#window(this.#shot) : map;
    const [board, viewBox] = [this.#sea?.querySelector(".board"), `${x} ${y} ${width} ${height}`];
    if (board?.getAttribute("viewBox") !== viewBox) board?.setAttribute("viewBox", viewBox);
    if (before !== this.zoomed) this.redraw();
  }

  /**
   * Brings what is under one point of the screen to another, larger by a factor.
   * @param {Ui.Point} from
   * @param {Ui.Point} to
   * @param {number} factor
   */
  #move(from, to, factor) {
    const frame = this.#sea?.getBoundingClientRect();
    if (!frame) return;
    const [middle, now] = [centre(frame), this.#current];
    const scale = Math.min(now.scale * factor, CLOSEST);
    const along = (/** @type {"x" | "y"} */ axis) =>
      now[axis] + (from[axis] - middle[axis]) / now.scale - (to[axis] - middle[axis]) / scale;
    this.#chosen = true;
    this.#set({ x: along("x"), y: along("y"), scale });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), pointOf(event)];
    if (!from || !event.buttons) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#travel = Math.max(this.#travel, other ? Infinity : distance(from, to));
    if (this.#travel < DRAG_PIXELS) return;
    this.#pointers.set(event.pointerId, to);
    if (!other) return this.#move(from, to, 1);
    const between = (/** @type {Ui.Point} */ { x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    this.#move(between(from), between(to), distance(to, other) / Math.max(1, distance(from, other)));
  }

  /** @param {HTMLElement} sea */
  #listen(sea) {
    new ResizeObserver(this.redraw).observe(sea);
    sea.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) [this.#pointers, this.#travel] = [new Map(), 0];
      this.#pointers.set(event.pointerId, pointOf(event));
    });
    sea.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      sea.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    const endOfDrag = (/** @type {MouseEvent} */ event) =>
      event.detail > 0 && this.zoomed && this.#travel >= DRAG_PIXELS && event.stopPropagation();
    sea.addEventListener("click", endOfDrag, true);
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#move(pointOf(event), pointOf(event), Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100));
    };
    sea.addEventListener("wheel", wheel, { passive: false });
    sea.addEventListener("focusin", ({ target }) => {
      if (!(this.zoomed && target instanceof Element && target.matches(":focus-visible"))) return;
      this.#move(centre(target.getBoundingClientRect()), centre(sea.getBoundingClientRect()), 1);
    });
  }
}

/** @param {MouseEvent} event */
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {Box} box */
export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Ui.Point[]} points */
function bounds(points) {
  if (points.length === 0) return undefined;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - AROUND, Math.min(...ys) - AROUND];
  return { x, y, width: Math.max(...xs) + AROUND - x, height: Math.max(...ys) + AROUND - y };
}

/**
 * The nearest middle for a view of this `size` that keeps it on a map that has that `start` and `length`.
 * @type {(middle: number, size: number, start: number, length: number) => number}
 */
const within = (middle, size, start, length) =>
  size >= length ? start + length / 2 : Math.max(start + size / 2, Math.min(middle, start + length - size / 2));
