// An installed release, full of games, has this build published over it. scripts/check-release builds
// the release and names its folder in EARLIER_SITE, so only steps that every release knows are taken there.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { bringIntoSight, test } from "./support/blog.js";
import { DIST, serve } from "./support/browser.js";
import { Player, dealt, recordOf } from "./support/player.js";
import { download } from "./support/sharing.js";
import { expect } from "./support/test.js";

const EARLIER = process.env.EARLIER_SITE;
const PICKS = "pick:b7,g7 pick:b2,c2";
const DEAL = dealt("10H 10S JD AC 2C 2D 2H 2S");
const RUNNING = [["among-us", PICKS], ["hell", '[Movement "amazon"] [Ambush "barred"] lair:e4'], ["kingdom", DEAL]];
const FINISHED = [["among-us", `${PICKS} kick:b2 e5 kick:c2`], ["hell", "lair:e4 b1c3 g8f6 e2d3 a7b6 d3e4 f6e4"], ["kingdom", `${DEAL} e2e4 resign:black`]];

test.skip(!EARLIER, "scripts/check-release runs these");
test.use({ serviceWorkers: "allow" });

const squares = (you) => you.find("[data-square]").evaluateAll((all) => all.map((it) => it.ariaLabel.split(", ").slice(0, 2).join()).sort());
const idOf = (you) => /#game=\w+/.exec(you.page.url())[0];

/** Gives each game's address, actions and squares. */
async function fill(you) {
  const games = [];
  const note = async () => games.push({ address: idOf(you), actions: await you.savedActions(), squares: await squares(you) });
  for (const [game, actions] of RUNNING) {
    await you.openGame(game, actions);
    await you.move(game === "hell" ? "b1c3 g8f6" : "b1c3 e7e6");
    await expect(you.find(".table")).toHaveAttribute("data-ply", String((await you.savedActions()).split(" ").length));
    await note();
  }
  for (const [game, actions] of FINISHED) {
    await you.openGame(game, actions);
    await note();
  }
  return games;
}

test("the update arrives, and every game, setting, link and export is whole, offline", async ({ page, context }) => {
  const site = { root: EARLIER };
  const server = await serve(site);
  const you = new Player(page, server.url);
  await you.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await you.press("Settings", "Side by side", "Dark");
  await page.getByRole("switch", { name: "A box for typing moves" }).tap();
  const games = await fill(you);
  await you.press("Menu", "Share");
  const link = await you.find("dialog textarea").inputValue();
  await you.open("#new=hell&clock=90%2B0&black=easy");
  const timed = idOf(you);
  await you.open("#library");
  await you.press("Export all");
  const backup = await download(you, "Export");
  const saves = await you.saves();

  site.root = DIST;
  await you.reload();
  await Promise.all([page.waitForEvent("load"), you.press("Update")]);
  await you.open();
  await page.locator("#early").waitFor({ state: "detached" });
  await you.press("Settings");
  await you.reads("#offline-state", "Ready for offline use.");
  expect(await you.saves()).toEqual(saves);
  for (const name of ["Side by side", "Dark"]) await expect(you.control(name)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("switch", { name: "A box for typing moves" })).toBeChecked();

  server.close();
  for (const game of games) {
    await page.goto("about:blank");
    await you.open(game.address);
    expect({ address: idOf(you), actions: await you.savedActions(), squares: await squares(you) }).toEqual(game);
  }
  await you.open(timed);
  await you.reads("[data-seat=black]", "Computer");
  await you.reads("[data-seat=black] .clock", "90:00");
  await you.move("b1c3");
  await expect.poll(async () => (await you.savedActions()).split(" ").length).toBeGreaterThan(2);

  await page.evaluate(() => localStorage.clear());
  await you.open("#library");
  await you.find("input[type=file]").setInputFiles({ name: backup.name, mimeType: "application/json", buffer: backup.bytes });
  await you.reads(".outcome", `Imported ${Object.keys(saves).length} games`);
  const friend = new Player(await context.newPage(), link);
  await friend.open();
  expect(await friend.savedActions()).toBe(games.at(-1).actions);
});

test("the release's example blog, with its copy of embed.js, plays on this build", async ({ blog, page, site }) => {
  // A blog may have cached the old script, which is served here from the new site's address.
  await page.route(`${site}embed.js`, (route) => route.fulfill({ path: join(EARLIER, "embed.js") }));
  await page.route("**/blog.js", (route) => route.fulfill({ path: join(EARLIER, "examples/blog.js") }));
  const frame = await blog(readFileSync(join(EARLIER, "examples/blog.html"), "utf8").replaceAll('"../', `"${site}`));
  const [replay, puzzle, bare] = ["#replay iframe", "#puzzle iframe", "#bare"].map(frame);
  await bringIntoSight(replay);
  await replay.press("Next");
  await replay.sees("c6", "white knight");
  await page.getByRole("button", { name: "Probe e4" }).tap();
  await expect(page.locator("#heard")).toContainText("The Adversary wakes on e4");
  await bringIntoSight(puzzle);
  await puzzle.move("f6e4");
  await puzzle.reads(".result", "The players win");
  await page.locator("#bare").scrollIntoViewIfNeeded();
  await bare.reads("[data-seat=white]", "Place tower 1 of 4");
});

test("the page API still gives all that it gave", async ({ blog, page, site }) => {
  const earlier = await serve({ root: EARLIER });
  const transcript = async (url) => {
    await blog(`<script src="${url}embed.js"></script><odd-board></odd-board>`);
    const records = FINISHED.map(([game, actions]) => [recordOf(game, actions.replace(/ \S+( resign:\w+)?$/, "")), /(\S+)( resign:\w+)?$/.exec(actions)[1]]);
    return page.evaluate(async (records) => {
      const [board, heard] = [document.querySelector("odd-board"), []];
      await board.view();
      for (const name of ["action", "reset", "result"]) board.addEventListener(`oddboard-${name}`, ({ detail }) => heard.push({ [name]: detail }));
      const views = [];
      for (const [record, action] of records) views.push(await board.load(record), await board.play(action), await board.view());
      return { views, heard };
    }, records);
  };
  const before = await transcript(earlier.url);
  earlier.close();
  expect(before.heard.length).toBeGreaterThan(FINISHED.length);
  // An action's `text` is for people, and may be reworded.
  for (const { action } of before.heard) if (action) action.text = expect.stringMatching(/\w/);
  expect(await transcript(site)).toMatchObject(before);
});
