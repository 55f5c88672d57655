import { seeded } from "../support/random.js";
import { newPlayer, quantile } from "./tools.js";

const GAMES = ["among-us", "hell", "kingdom"];

/** Runs in the page: times each of the worker's answers, and the longest gap between frames. */
function watchWorker() {
  Object.assign(window, { answers: [], longestFrame: 0 });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    this.addEventListener("message", () => window.answers.push(performance.now() - start), { once: true });
    post.call(this, message);
  };
  const frame = (last) =>
    requestAnimationFrame((now) => {
      if (window.answers.length) window.longestFrame = Math.max(window.longestFrame, now - last);
      frame(now);
    });
  frame(0);
}

export async function thinking(browser, url) {
  for (const game of GAMES) {
    const player = await newPlayer(browser, url);
    await player.page.addInitScript(watchWorker);
    await player.open(`#new=${game}&white=hard&black=hard&ambush=barred`);
    await player.page.waitForFunction(() => window.answers.length >= 40 || document.querySelector(".result"), null, { timeout: 0, polling: 500 });
    const { answers, longestFrame } = await player.page.evaluate(() => ({ answers: window.answers, longestFrame: window.longestFrame }));
    const [median, longest] = [0.5, 1].map((share) => quantile(answers, share).toFixed(0));
    console.log(`hard, ${game}: median ${median} ms, longest ${longest} ms (${answers.length} answers); longest frame ${longestFrame.toFixed(0)} ms`);
    await player.page.context().close();
  }
}

/** Taps at random until the game ends, or resigns after `plies` actions or when only a card or a gamble would do. */
async function playBadly(player, random, plies) {
  const choices = ['[aria-label*="possible"]', ".strip .primary:enabled", '[aria-label*="can be chosen"]', ".pickable"];
  for (let [seen, idle] = [0, 0]; !(await player.find(".result").count()); ) {
    const ply = Number(await player.find(".table").getAttribute("data-ply"));
    [seen, idle] = [ply, ply === seen ? idle + 1 : 0];
    if (await player.find("dialog[open]").count()) await player.find("dialog .buttons .button").last().dispatchEvent("click");
    else if (ply >= plies || idle > 50) await player.press("Menu", /^(Resign|Give up)$/);
    const tapOne = ([selectors, lot]) => {
      const found = selectors.map((selector) => document.querySelectorAll(selector)).find(({ length }) => length);
      if (!document.querySelector("dialog")) found?.[lot % found.length].click();
    };
    await player.page.evaluate(tapOne, [choices, random(1 << 20)]);
    await player.page.waitForTimeout(100);
  }
}

/** Runs in the page or its worker: the size of its WebAssembly memory. */
async function linearMemory() {
  return (await self.oddboard.instantiate()).memory.buffer.byteLength;
}

/** Runs in the page: only in a classic script is `oddboard` a global. */
function useClassicWorkers() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, { ...options, type: "classic" });
    }
  };
}

export async function memory(browser, url) {
  const [player, random] = [await newPlayer(browser, url), seeded(1)];
  await player.page.addInitScript(useClassicWorkers);
  for (let played = 1; played <= 20; played++) {
    await player.open(`#new=${GAMES[played % 3]}&black=hard`);
    await player.find(".table:not([data-mode=over])").waitFor();
    await playBadly(player, random, 40);
    if (played % 5) continue;
    await player.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await player.devtools.send("Runtime.getHeapUsage");
    const linear = await Promise.all([player.page, ...player.page.workers()].map((scope) => scope.evaluate(linearMemory)));
    const parts = [usedSize + embedderHeapUsedSize, ...linear].map((part) => (part / 1e6).toFixed(1));
    console.log(`memory after ${played} games against hard: ${parts.join(" + ")} MB (the page's heaps, its wasm, the worker's)`);
  }
  await player.page.context().close();
}
