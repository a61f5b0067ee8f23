import { saveJson } from "../lib/files.js";
import { present } from "./http.js";

/**
 * Saves every page of a player's data as one file.
 * @param {(pageToken: string) => Promise<Api.Schemas["ExportMeResponse"]>} read
 */
export async function downloadData(read) {
  let page = await read("");
  const data = present(page.data);
  while (page.nextPageToken) {
    page = await read(page.nextPageToken);
    data.games.push(...present(page.data).games);
    data.chat.push(...present(page.data).chat);
  }
  saveJson(`hexhall-${data.player?.id}`, data, 2);
}
