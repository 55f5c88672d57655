// Draws the manual's pictures from the app, into the folder that its argument names.

import { join } from "node:path";

import { chromium } from "@playwright/test";

import { LAUNCH, SIZES, TABLET, serve } from "./support/browser.js";
import { MOMENTS, stage } from "./support/moments.js";
import { Player } from "./support/player.js";
import { reviewed } from "./support/screens.js";

const PICKS = "pick:b7,g7 pick:b2,c2";
const PHONE = { width: 390, height: 780 };
const SIDEWAYS = { width: SIZES.landscape[0], height: SIZES.landscape[1] };
/** A moment of each game, and how many milliseconds into it. */
const STILLS = { "an imposter is ejected": 800, "the Adversary rises": 900, "a man is raised": 1400 };

const server = await serve();
const browser = await chromium.launch(LAUNCH);
const newPlayer = async (viewport) => new Player(await browser.newPage({ ...TABLET, viewport, colorScheme: "dark" }), server.url);
const save = ({ page }, name) => page.screenshot({ path: join(process.argv[2], name) });

async function still([name, time]) {
  const you = await newPlayer(PHONE);
  await you.prefer("seating=beside");
  await stage(you, MOMENTS[name]);
  await you.page.evaluate((currentTime) => document.getAnimations().forEach((it) => Object.assign(it, { currentTime }).pause()), time);
  return `<img src="data:image/png;base64,${(await you.page.screenshot()).toString("base64")}">`;
}

async function drawGames() {
  let phones = "";
  for (const moment of Object.entries(STILLS)) phones += await still(moment);
  const page = await browser.newPage({ viewport: { width: 3 * PHONE.width + 4 * 20, height: PHONE.height + 2 * 20 } });
  const styles = "body { display: flex; gap: 20px; margin: 20px; background: #2a2d38 } img { border-radius: 18px }";
  await page.setContent(`<!doctype html><style>${styles}</style>${phones}`);
  await save({ page }, "games.png");
}

async function drawTable() {
  const you = await newPlayer(SIDEWAYS);
  await you.openGame("among-us", `${PICKS} e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5`);
  await you.hold("white");
  await you.page.waitForTimeout(1000);
  await save(you, "table.png");
}

async function drawReview() {
  const you = await newPlayer(SIDEWAYS);
  // The tests' own game has names that are meant to be too long.
  await reviewed(you, "among-us", `${PICKS} e4 e5 Qh5 Nf6 Nc3 a6 Qxe5 resign:black`);
  await you.press(/^Blunder 3\. Nc3/);
  await you.page.waitForTimeout(1000);
  await save(you, "review.png");
}

for (const draw of [drawGames, drawTable, drawReview]) await draw();
await browser.close();
server.close();
