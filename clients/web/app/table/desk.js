// What the viewer has opened at the table. On a small screen, all but the board, the prompt, the hand and the
// main action lies in drawers. On a large one the styles show every drawer, and hide their buttons.

import { Camera } from "../board/camera.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redraw } from "../lib/screen.js";

/** @typedef {"build" | "cards" | "chat" | "log" | "menu"} Drawer */
/** @typedef {(close: () => void, game: Api.Game) => Ui.Child} Dialog one that gives nothing has closed */

export class Desk {
  /** @type {Drawer | undefined} */
  open;
  /** @type {Dialog | undefined} A dialog that the viewer asked for. */
  #dialog;
  camera = new Camera(redraw);

  /** @param {Dialog} dialog */
  show(dialog) {
    [this.#dialog, this.open] = [dialog, undefined];
  }

  /** @param {Api.Game} game */
  dialog(game) {
    const close = () => {
      this.#dialog = undefined;
    };
    const view = this.#dialog?.(close, game);
    if (!view) close();
    return view || undefined;
  }

  /** @param {Drawer} [name] */
  toggle(name) {
    this.open = this.open === name ? undefined : name;
  }

  /**
   * The button of a drawer.
   * @param {Drawer} name
   * @param {string} picture
   * @param {number} count how many things in it call for attention
   */
  handle(name, picture, count = 0, label = t(`table-drawer-${name}`)) {
    const props = {
      key: name,
      "data-opens": name,
      "aria-label": label + (count ? ` (${count})` : ""),
      "aria-expanded": this.open === name,
      onclick: () => this.toggle(name),
    };
    return h("button.handle", props, icon(picture), h("small", {}, label), count > 0 && h("i.sign", {}, count));
  }

  /**
   * @param {Drawer} name
   * @param {Ui.Child[]} children
   */
  drawer(name, ...children) {
    const open = this.open === name;
    const close = { "aria-label": t("table-close"), "data-key": open && "Escape", onclick: () => this.toggle() };
    return h(
      ".drawer",
      { key: name, class: open && "open", "data-drawer": name },
      h(
        "header",
        {},
        h("h2", {}, name === "cards" ? t("table-cards-and-moves") : t(`table-drawer-${name}`)),
        h("button.quiet", close, icon("close")),
      ),
      children,
    );
  }
}
