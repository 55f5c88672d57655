// A seeded monkey. MONKEY_STEPS and MONKEY_SEED choose a longer or another run.

import { SIZES } from "./support/browser.js";
import { look } from "./support/look.js";
import { addressOf, dealt } from "./support/player.js";
import { seeded } from "./support/random.js";
import { expect, test } from "./support/test.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS_A_REPORT = 500;
/** How many steps it may spend away from a running game or its study. */
const PATIENCE = 15;
/** Random taps seldom get this far: active imposters, a woken Adversary, and men to raise with rich hands. */
const MIDDLE_GAMES = {
  "among-us": "pick:b7,g7 pick:a2,h2 e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4 Nxd4 Bb4 Nxc6 dxc6 Qxd8 Kxd8",
  hell: "lair:e5 b1c3 g8f6 d2e3 c7d6 c3e4 f6d5 g1f3 b8c6 e4c5 c6e5",
  kingdom: `${dealt("10H 10S AD JC AH 9C QH KS")} e2e4 d7d5 e4d5 d8d5 b1c3 d5g2 f1g2`,
};
const FROM_THE_STUDIO = ["#daily=lair&date=2026-12-30", "#progress"];
const GAMES = Object.keys(MIDDLE_GAMES);
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Tab", "Escape", "e"];

/** Runs in the page: one write in ten fails. */
function makeStorageFlaky(state) {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (...pair) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    if (state < 2 ** 32 / 10) throw new DOMException("Full", "QuotaExceededError");
    setItem.apply(this, pair);
  };
}

/** Runs in the page: the address changes a moment before the screen does, so `settled` waits for a screen that is staying. */
function watchNavigation() {
  let leaving;
  window.navigation.addEventListener("currententrychange", ({ navigationType, from }) => {
    if (navigationType !== "replace" && from.url !== location.href) leaving = document.querySelector("#screens main");
  });
  window.settled = async () => {
    do await new Promise(requestAnimationFrame);
    while (leaving?.isConnected);
  };
}

test.use({ reducedMotion: "reduce" });

for (const game of [...GAMES, "a study"]) {
  const home = GAMES.includes(game) ? "play" : "replay";
  test(`a monkey cannot break ${game}`, async ({ you, page }) => {
    test.setTimeout(120_000 + STEPS * 1000);
    const random = seeded(SEED);
    const pick = (items) => items[random(items.length)];
    const anywhere = ({ size: [width, height] }) => ({ x: random(width), y: random(height) });
    const gesture = async (...moments) => {
      for (const [index, points] of moments.entries()) await you.touch(index ? "touchMove" : "touchStart", ...points);
      await you.touch(random(20) ? "touchEnd" : "touchCancel");
    };
    const tap = (seen, points) => gesture([pick(points) ?? anywhere(seen)]);
    const middleOf = (it) => addressOf(it, MIDDLE_GAMES[it]);
    const address = () => (home === "play" ? pick([`#new=${game}`, `#new=${game}&${pick(["white", "black"])}=friend`, middleOf(game), ...(game === "hell" ? FROM_THE_STUDIO : [])]) : `${middleOf(pick(GAMES))}&study=1&ply=${random(30)}`);
    const dragRightButton = async (...ends) => {
      for (const [index, { x, y }] of ends.entries()) await page.mouse.move(x, y).then(() => page.mouse[index ? "up" : "down"]({ button: "right" }));
    };
    const start = () => you.open(address() + pick(["", "", "&clock=5%2B3", "&black=easy", "&converts=on", "&temper=d3", "&dice=all-real&temper=d3", "&men=wooden"]));
    // Going back may unload the page some time after the call has returned.
    const land = async () => {
      await page.waitForLoadState();
      await (page.url().startsWith("http") ? you.find("main:not(#rescue)").waitFor() : start());
    };
    // A look waits for the next frame, as that is when a person would see the outcome.
    const glance = () => page.evaluate(`Promise.resolve(window.settled?.()).then(${look})`).then(JSON.parse);
    const see = () => glance().catch((error) => (/context was destroyed|target navigated/.test(error.message) ? land().then(see) : Promise.reject(error)));
    const weighted = [
      [55, (seen) => tap(seen, [seen.urgent, seen.likely].find(({ length }) => length) ?? seen.men)],
      [10, (seen) => tap(seen, seen.controls)],
      [8, (seen) => tap(seen, [])],
      [8, (seen) => gesture([pick(seen.men) ?? anywhere(seen)], [anywhere(seen)], [pick(seen.likely) ?? anywhere(seen)])],
      [4, (seen) => gesture([{ ...(pick(seen.controls) ?? anywhere(seen)), id: 0 }, { ...anywhere(seen), id: 1 }])],
      [home === "play" ? 1 : 8, (seen) => dragRightButton(pick(seen.men) ?? anywhere(seen), anywhere(seen))],
      [home === "play" ? 0 : 25, (seen) => tap(seen, seen.tools)],
      [10, () => page.keyboard.press(pick(KEYS))],
      [1, () => (([width, height]) => page.setViewportSize({ width, height }))(pick(Object.values(SIZES)))],
      [1, () => you.reload()],
      [1, () => page.goBack().then(land)],
      [2, () => page.evaluate(() => [...document.querySelectorAll(".toolbar button")].find((it) => it.textContent === "Take back")?.click())],
    ].flatMap(([weight, act]) => Array(weight).fill(act));

    // A window in full screen cannot be resized.
    await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
    await page.addInitScript(watchNavigation);
    await page.addInitScript(makeStorageFlaky, SEED);
    await (home === "play" ? you.open(middleOf(game)) : start());
    const records = new Map();
    const positions = new Set();
    let [furthest, idle, unfinished] = [0, 0, undefined];
    for (let step = 0; step < STEPS; step++) {
      if (step && step % STEPS_A_REPORT === 0) console.log(`${game}: ${step} steps in ${records.size} games, the longest of ${furthest} actions`);
      const seen = await see();
      const before = records.get(seen.id) ?? { saved: [] };
      const keepsMoves = before.saved.every((action, index) => seen.saved[index] === action);
      const mayBeCut = seen.tookBack || seen.isStudy || before.mayBeCut;
      const verdict = { crash: seen.crash, leaks: seen.leaks, lostMoves: Boolean(seen.mode) && !keepsMoves && !mayBeCut, isSaved: seen.isSaved };
      if (verdict.crash || verdict.leaks.length || verdict.lostMoves || !verdict.isSaved) throw new Error(`step ${step}: ${JSON.stringify({ verdict, before, saved: seen.saved, ply: seen.ply })}`);
      // A takeback that could not be saved shows in storage only with a later write.
      if (seen.mode) records.set(seen.id, { saved: seen.saved, mayBeCut: mayBeCut && seen.isUnsaved });
      [furthest, idle] = [Math.max(furthest, seen.ply || 0), seen.mode === home ? 0 : idle + 1];
      if (seen.mode && seen.id) positions.add(`${seen.id} ${seen.ply}`);
      if (seen.mode) unfinished = seen.mode === "over" ? undefined : seen.id;
      // A monkey that has strayed mostly goes back to its game, or it would see only openings.
      if (idle === PATIENCE && unfinished && random(10)) await you.open(`#game=${unfinished}`).then(() => you.reload());
      else await (idle > PATIENCE ? start() : pick(weighted)(seen));
    }
    expect(positions.size, "it played in some game").toBeGreaterThan([...records.keys()].filter(Boolean).length);
  });
}
