// Hell's workshop, with its real worker.

import { readFileSync } from "node:fs";

import { test } from "./support/blog.js";
import { expect } from "./support/test.js";
import { expectAlike } from "./support/twins.js";
import { named, tested } from "./support/workshop.js";

/** tests/command_line.rs holds `oddboard arena` to the same figures. */
const TRIAL = JSON.parse(readFileSync(new URL("../support/trial.json", import.meta.url), "utf8"));

test("the worker gives the command's figures, and keeps them through a replay", async ({ you, page }) => {
  await tested(you, TRIAL.address);
  await you.reads(".bands .won", `Won ${TRIAL.won}`);
  await you.reads(".length", `lasts ${TRIAL.length}, counting both players'. Half of them last ${TRIAL.spread}.`);
  await you.press("Every game", /^Game 2:/);
  await expect(you.find(".table")).toHaveAttribute("data-ply", /\d/);
  await page.evaluate(() => delete window.Worker);
  await page.goBack();
  await you.reads(".run", "5 of 5 games");
});

test("the set-up hands over a setting, which can be stopped, changed and brought back", async ({ you, page }) => {
  await you.open("#setup=hell&pace=every-round");
  await you.press("Test this rule set");
  await you.find(".endings").waitFor();
  await you.press("Stop");
  await expect(you.control("Go on")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await you.press("Change");
  await you.find("dialog summary").tap();
  await page.getByLabel("It moves").selectOption("amazon");
  await you.press("Done", "Back to set-up");
  await expect(page).toHaveURL(/#setup=hell&movement=amazon&pace=every-round$/);
});

test("without a worker, it says so", async ({ you, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await you.open("#workshop=hell");
  await you.reads(".workshop > .warning", "the test has stopped");
});

test("a rule set's link and its embed describe that game", async ({ you, page, blog }) => {
  await tested(you, "#workshop=hell&movement=amazon&games=1");
  await named(you, "<i>Friday</i> night!");
  await you.press("Share");
  const link = await you.find("dialog textarea").inputValue();
  await you.press("Embed");
  const snippet = await you.find("dialog textarea").inputValue();

  await page.goto(link);
  await you.reads(".rule-set > h2", "<i>Friday</i> night!");
  await you.reads(".rule-set", "It moves like a queen or a knight.");
  const reader = (await blog(snippet))("iframe");
  await reader.control("Rules").tap();
  await reader.reads("dialog", "It moves like a queen or a knight.");
});

test("it shows nothing of a running game's lair", async ({ twins }) => {
  const visit = (lair) => async (player) => {
    await player.openGame("hell", `lair:${lair} b1c3`);
    await tested(player, "#workshop=hell&games=2");
  };
  await expectAlike(await twins(["e4", "a5"].map(visit)), "in the workshop");
});
