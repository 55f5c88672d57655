import { TABLET } from "../support/browser.js";
import { Player } from "../support/player.js";

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export async function newPlayer(browser, url, options = { serviceWorkers: "block" }) {
  const context = await browser.newContext({ ...TABLET, ...options });
  const player = new Player(await context.newPage(), url);
  player.devtools = await context.newCDPSession(player.page);
  return player;
}

export const throttle = (player, rate) => player.devtools.send("Emulation.setCPUThrottlingRate", { rate });

/**
 * A game of Hell in which knights shuttle for `moves` moves, a multiple of four, and then wake the
 * Adversary. Its position is the same however long it is.
 */
export const longHunt = (moves) =>
  `lair:e5 b1c3 g8f6 d2e3 c7d6 ${"c3b1 f6g8 b1c3 g8f6 ".repeat(moves / 4)}c3e4 f6d5 g1f3 b8c6 e4c5 c6e5`;
