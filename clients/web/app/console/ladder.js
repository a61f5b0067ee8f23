// Queues and seasons. A form shows the usual settings, and sends the others back as they were.

import { call, loadRulesets } from "../api/client.js";
import { h } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { moment } from "../lib/words.js";
import { rulesetField } from "../pages/fields.js";
import { queueName } from "../pages/queues.js";
import { action, appId, folded, input, page, reach, section, table } from "./parts.js";

/**
 * A field in the browser's own time zone.
 * @param {string} caption
 * @param {string} name
 * @param {string} [time]
 */
function timeField(caption, name, time, required = false) {
  const date = time && new Date(time);
  const value = date && new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  return input(caption, name, { type: "datetime-local", step: 1, value, required });
}

/** @param {string} local */
const timeOf = (local) => (local ? new Date(local).toISOString() : undefined);

/** @type {(old?: string) => Ui.VNode} */
const idField = (old) => input("id", "id", { value: old, required: true, readonly: old !== undefined, maxlength: 64 });

/** @type {(title: string, old: Api.Schemas["Queue"]) => Ui.VNode} */
const queueForm = (title, old) =>
  folded(
    title,
    (read) => {
      const [id, ruleset, players] = [read("id"), read("ruleset"), Number(read("players"))];
      const body = {
        ...old,
        ...{ id, ruleset, players, name: read("name"), mapId: read("mapId"), allowGuests: read("guests") !== "" },
        // Another game has other options.
        options:
          ruleset === old.ruleset && players === old.players && read("mapId") === old.mapId ? old.options : undefined,
        clock: { decisionSeconds: Number(read("decision")), reserveSeconds: Number(read("reserve")) },
        ...{ openTime: timeOf(read("open")), closeTime: timeOf(read("close")) },
      };
      return call("put", "/v1/queues/{id}", { path: { id }, body });
    },
    idField(old.id),
    input(t("console-name"), "name", { value: old.name, maxlength: 40 }),
    rulesetField({ value: old.ruleset ?? "base" }),
    input(t("new-seats"), "players", { type: "number", value: old.players ?? 4, required: true }),
    input(t("console-decision"), "decision", {
      type: "number",
      value: old.clock?.decisionSeconds ?? 60,
      required: true,
    }),
    input(t("console-reserve"), "reserve", { type: "number", value: old.clock?.reserveSeconds ?? 600 }),
    input("mapId", "mapId", { value: old.mapId }),
    timeField(t("console-from"), "open", old.openTime),
    timeField(t("console-until"), "close", old.closeTime),
    checkbox(t("console-guests"), { name: "guests", checked: old.allowGuests ?? true }),
  );

/** @type {(title: string, old: Api.Schemas["Season"]) => Ui.VNode} */
const seasonForm = (title, old) =>
  folded(
    title,
    (read) => {
      const body = {
        appId: old.appId,
        startTime: timeOf(read("start")),
        endTime: timeOf(read("end")),
        pullPercent: Number(read("pull")),
      };
      return call("put", "/v1/seasons/{id}", { path: { id: read("id") }, body });
    },
    idField(old.id),
    timeField(t("console-from"), "start", old.startTime, true),
    timeField(t("console-until"), "end", old.endTime, true),
    input(t("console-pull"), "pull", { type: "number", min: 0, max: 100, value: old.pullPercent ?? 0 }),
  );

/** @param {{appId?: string}} entry */
const mayChange = (entry) => reach.operator || entry.appId === appId();

/** @param {Api.Schemas["Queue"]} queue */
function queueRow(queue) {
  const path = { id: queue.id ?? "" };
  const toggle = () => call("put", "/v1/queues/{id}", { path, body: { ...queue, closed: !queue.closed } });
  const buttons = [
    action(queue.closed ? t("console-open-it") : t("console-close-it"), toggle),
    queue.stored && folded(t("maps-delete"), () => call("delete", "/v1/queues/{id}", { path })),
  ];
  return [
    queue.id,
    queueName(queue),
    queue.open ? t("console-open") : t("queue-closed"),
    queue.waiting,
    mayChange(queue) && h(".row", {}, buttons),
  ];
}

export async function ladderPage() {
  const query = { appId: appId() };
  const [{ queues }, { seasons, current }, { changes }] = await Promise.all([
    call("get", "/v1/queues", { query }),
    query.appId ? call("get", "/v1/apps/{appId}/seasons", { path: query }) : call("get", "/v1/seasons"),
    call("get", "/v1/setting-changes"),
    loadRulesets(),
  ]);
  const seasonRows = seasons.map((season) => {
    const { id = "", startTime = "", endTime, pullPercent } = season;
    const isToCome = mayChange(season) && Date.parse(startTime) > Date.now();
    const remove = isToCome && folded(t("maps-delete"), () => call("delete", "/v1/seasons/{id}", { path: { id } }));
    return [id === current ? h("b.up", {}, id) : id, moment(startTime), moment(endTime), pullPercent, remove];
  });
  const changeRows = changes.map(({ createTime, queue, season, deleted, keyId }) => [
    moment(createTime),
    (queue ?? season)?.id,
    deleted ? t("console-deleted") : t("console-stored"),
    keyId.slice(-8),
  ]);
  const editing = (/** @type {{id?: string}} */ { id = "" }) => t("console-change", { id });
  return page(t("console-ladder"), () => [
    section(
      t("console-queues"),
      table(["id", t("console-name"), t("console-state"), t("console-waiting"), ""], queues.map(queueRow)),
      queues.filter(mayChange).map((queue) => queueForm(editing(queue), queue)),
      queueForm(t("console-add-queue"), query),
    ),
    section(
      t("console-seasons"),
      !current && h("p.down", {}, t("console-no-season")),
      table(["id", t("console-from"), t("console-until"), t("console-pull"), ""], seasonRows),
      seasons.filter(mayChange).map((season) => seasonForm(editing(season), season)),
      seasonForm(t("console-add-season"), query),
    ),
    section(t("console-changes"), table([t("console-time"), "id", "", t("console-key")], changeRows)),
  ]);
}
