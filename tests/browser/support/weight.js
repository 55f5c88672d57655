import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST, serve } from "./browser.js";
import { Player } from "./player.js";

/** The gzipped bytes of each file fetched for a first game against the computer, its offline copy included. */
export async function weighFirstGame(context) {
  const server = await serve();
  const you = new Player(await context.newPage(), server.url);
  await you.open();
  await you.press("Play");
  await you.page.getByRole("group", { name: "Black" }).getByText("Easy").tap();
  await you.press("Start", "Pick for me", "Done");
  await you.move("e2e4");
  await you.find('.table[data-ply="4"]').waitFor();
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  const weigh = (path) => gzipSync(readFileSync(join(DIST, path.replace(/\/$/, "/index.html"))), { level: 9 }).length;
  return Object.fromEntries([...server.requested].map((path) => [path, weigh(path)]));
}

export const total = (weights) => Object.values(weights).reduce((sum, bytes) => sum + bytes, 0);
