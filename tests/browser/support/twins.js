// Two games that differ only in a secret must look and respond alike.

import { expect } from "@playwright/test";

import { TABLET } from "./browser.js";
import { Player } from "./player.js";

const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));

/** Two players on devices of their own, each set up by one of `preparations`. */
export async function twins(browser, site, preparations) {
  const players = [];
  for (const prepare of preparations) {
    const context = await browser.newContext({ ...TABLET, viewport: { width: 600, height: 900 }, reducedMotion: "reduce", serviceWorkers: "block" });
    const player = new Player(await context.newPage(), site);
    await prepare(player);
    players.push(player);
  }
  return players;
}

export async function expectAlike(players, when) {
  const [first, second] = await Promise.all(players.map(({ page }) => page.content()));
  expect(first, `the DOM ${when}`).toBe(second);
  const [left, right] = await Promise.all(players.map(({ page }) => page.screenshot({ animations: "disabled" })));
  expect(left.equals(right), `the pixels ${when}`).toBe(true);
}

export async function expectAlikeUnderEveryTap(players) {
  await expectAlike(players, "at first");
  for (const square of SQUARES) {
    await Promise.all(players.map((player) => player.tap(square)));
    await expectAlike(players, `after a tap on ${square}`);
    await Promise.all(players.map(({ page }) => page.keyboard.press("Escape")));
  }
}
