import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { playerName } from "../lib/words.js";
import { playerLink } from "../pages/links.js";
import { who } from "./colors.js";
import { followsEnd } from "./log.js";

/** @param {import("../api/feed.js").Feed} feed */
export function chatView(feed) {
  const { game } = feed;
  const seatOf = (/** @type {string | undefined} */ id) =>
    game.seats.findIndex(({ player }) => id && player?.id === id);
  const lines = feed.chat.map(({ number, player, text }) => {
    const seat = seatOf(player?.id);
    const author = seat < 0 ? h("bdi.who", {}, playerName(player)) : who(game, seat);
    return h("p", { key: number }, playerLink(game, player, author), " ", h("bdi.said", {}, text));
  });
  const compose = form(
    "form.row",
    async (read, element) => {
      await feed.say(read("text"));
      element.reset();
    },
    h("input", {
      name: "text",
      required: true,
      maxlength: 500,
      autocomplete: "off",
      placeholder: t("table-chat.placeholder"),
      "aria-label": t("table-chat.message"),
    }),
    h("button", {}, t("table-chat.send")),
  );
  return h(
    "section.panel.chat",
    {},
    h("h2", {}, t("table-chat")),
    h(".lines", { role: "log", "aria-label": t("table-chat"), ...followsEnd }, lines),
    (seatOf(me()?.id) >= 0 || game.hostId === me()?.id) && compose,
  );
}
