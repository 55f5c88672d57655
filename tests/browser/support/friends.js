// Two people on two devices.

import { expect } from "@playwright/test";

/** The link that `you` is asked to send. */
export const linkOf = (you) => you.find(".post textarea").inputValue();

const fragmentOf = (link) => new URL(link).hash;

/** Follows a link in the tab that is open, and waits until that has taken it. */
export async function follow(you, link) {
  const leaving = await you.page.evaluateHandle(() => document.querySelector("#screens main"));
  await you.page.goto(you.url + fragmentOf(link));
  await you.page.waitForFunction((old) => !old?.isConnected, leaving).catch(() => {});
  await you.find("#studio main").waitFor();
}

/** Returns the link. An invitation is accepted with the button named `accepting`. */
export async function send(from, to, accepting) {
  const link = await linkOf(from);
  await follow(to, link);
  if (accepting) await to.press(accepting);
  return link;
}

export async function pick(you, squares) {
  await you.reads(".near .prompt", "Pick two");
  await you.tap(squares);
  await you.press("Done");
}

export async function goLive(you, server) {
  await you.press("Play live");
  await you.page.getByLabel("Server").fill(server);
  await you.press("Play live");
}

/** Among Us Chess up to White's first move. With a `server` it is live. */
export async function beginDuel(white, black, { picks = "b7 g7", server } = {}) {
  await white.open("#new=among-us&black=friend");
  await pick(white, picks);
  if (server) await goLive(white, server);
  await send(white, black, server ? "Play live" : "Accept");
  await pick(black, "b2 c2");
  if (!server) await send(black, white);
  await expect(white.square("e2")).toHaveClass(/pickable/);
}

/** Makes each move in turn, and sends its link. */
export async function alternate(first, second, moves) {
  for (const move of moves.split(" ")) {
    await first.move(move);
    await send(first, second);
    [first, second] = [second, first];
  }
}

/** For a test with one page: sets its storage aside and gives it `storage`, which a later call gives back. */
export async function changeDevice(you, storage = {}) {
  await you.open();
  const kept = await you.page.evaluate((next) => {
    const all = { ...localStorage };
    localStorage.clear();
    Object.entries(next).forEach((pair) => localStorage.setItem(...pair));
    return all;
  }, storage);
  await you.page.goto("about:blank");
  return kept;
}
