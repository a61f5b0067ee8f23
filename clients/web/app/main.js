import { watchInvitations } from "./api/invitations.js";
import { watchNotices } from "./api/notices.js";
import { IN_CONSOLE, me } from "./api/session.js";
import { watchTickets } from "./api/tickets.js";
import { loadArt } from "./lib/art.js";
import { currentPage, startRouter } from "./lib/router.js";
import { mount } from "./lib/screen.js";
import { editorPage } from "./maps/editor.js";
import { mapPage, mapsPage } from "./maps/pages.js";
import { accessPage, consentPage, recoveryPage } from "./pages/access.js";
import { accountPage } from "./pages/account.js";
import { friendsPage } from "./pages/friends.js";
import { gamePage, invitePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { newPage } from "./pages/new.js";
import { profilePage } from "./pages/profile.js";
import { replayPage } from "./pages/replay.js";
import { rulesPage } from "./pages/rules.js";
import { bar, calls } from "./pages/shell.js";
import { tournamentsPage } from "./tournaments/list.js";
import { newTournamentPage } from "./tournaments/new.js";
import { tournamentPage } from "./tournaments/page.js";

function view() {
  const page = currentPage();
  const title = [page.title, "Hexhall"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  return [bar(), calls(), page.view];
}

function start() {
  mount(document.querySelector("#app") ?? document.body, view);
  startRouter(
    [
      [/^\/$/, homePage],
      [/^\/account$/, accountPage],
      [/^\/account\/access$/, accessPage],
      [/^\/account\/recover$/, recoveryPage],
      [/^\/oauth\/authorize$/, consentPage],
      [/^\/friends$/, friendsPage],
      [/^\/games\/([^/]+)$/, gamePage],
      [/^\/join\/([^/]+)$/, invitePage],
      [/^\/games\/([^/]+)\/replay$/, replayPage],
      [/^\/leaderboards\/?([^/]*)$/, leaderboardPage],
      [/^\/maps$/, mapsPage],
      [/^\/maps\/new$/, editorPage],
      [/^\/maps\/([^/]+)$/, mapPage],
      [/^\/new$/, newPage],
      [/^\/players\/([^/]+)$/, profilePage],
      [/^\/rules\/?([^/]*)$/, rulesPage],
      [/^\/tournaments$/, tournamentsPage],
      [/^\/tournaments\/new$/, newTournamentPage],
      [/^\/tournaments\/([^/]+)$/, tournamentPage],
    ],
    () => me()?.id,
  );
  watchTickets();
  watchNotices();
  watchInvitations();
}

await loadArt();
if (IN_CONSOLE) await import("./console/start.js");
else start();
