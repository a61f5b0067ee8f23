import { me } from "./api/session.js";
import { watchTickets } from "./api/tickets.js";
import { loadArt } from "./lib/art.js";
import { h } from "./lib/dom.js";
import { t } from "./lib/language.js";
import { currentPage, startRouter } from "./lib/router.js";
import { mount } from "./lib/screen.js";
import { playerName } from "./lib/words.js";
import { accountPage } from "./pages/account.js";
import { gamePage, invitePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { newPage } from "./pages/new.js";
import { profilePage } from "./pages/profile.js";
import { replayPage } from "./pages/replay.js";
import { rulesPage } from "./pages/rules.js";

function view() {
  const page = currentPage();
  const title = [page.title, "Hexhall"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  const player = me();
  const bar = h(
    "header.bar",
    {},
    h("a.brand", { href: "/" }, h("img", { src: "/assets/art/logo.svg", alt: "" }), "Hexhall"),
    h(
      "nav",
      {},
      h("a", { href: "/rules" }, t("rules-link")),
      h("a", { href: "/leaderboards" }, "Leaderboards"),
      h("a", { href: "/docs/", target: "_blank" }, "API"),
      h("a.me", { href: "/account" }, player ? h("bdi", {}, playerName(player)) : "Log in"),
    ),
  );
  return [bar, page.view];
}

await loadArt();
mount(document.querySelector("#app") ?? document.body, view);
startRouter([
  [/^\/$/, homePage],
  [/^\/account$/, accountPage],
  [/^\/games\/([^/]+)$/, gamePage],
  [/^\/join\/([^/]+)$/, invitePage],
  [/^\/games\/([^/]+)\/replay$/, replayPage],
  [/^\/leaderboards\/?([^/]*)$/, leaderboardPage],
  [/^\/new$/, newPage],
  [/^\/players\/([^/]+)$/, profilePage],
  [/^\/rules\/?([^/]*)$/, rulesPage],
]);
watchTickets();
