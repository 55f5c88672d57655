import { newPlayer } from "./tools.js";

const SETTINGS = ["", "&ambush=barred&converts=on", "&ambush=barred&movement=amazon&kill=two-queens", "&ambush=barred&movement=all-leapers&kill=six-lost"];

/** Runs in the page: times the first game and the first plain word, and the longest gap between frames. */
function timeTest() {
  return new Promise((resolve) => {
    const start = performance.now();
    let [first, last, longestFrame] = [undefined, undefined, 0];
    requestAnimationFrame(function frame(now) {
      const word = document.querySelector(".gist b")?.textContent;
      if (word) [longestFrame, last] = [Math.max(longestFrame, now - (last ?? now)), now];
      if (document.querySelector(".endings")) first ??= now - start;
      if (word && !word.startsWith("Too early")) resolve({ first, word, worded: now - start, longestFrame });
      else requestAnimationFrame(frame);
    });
  });
}

/** From the tap on the set-up page, so the times include loading the studio. */
export async function workshop(browser, url) {
  for (const keys of SETTINGS) {
    const player = await newPlayer(browser, url);
    await player.open(`#setup=hell${keys}`);
    const [{ first, word, worded, longestFrame }] = await Promise.all([player.page.evaluate(timeTest), player.press("Test this rule set")]);
    const seconds = (time) => `${(time / 1000).toFixed(1)} s`;
    console.log(`workshop, hell${keys}: first figures after ${seconds(first)}, "${word}" after ${seconds(worded)}, longest frame ${longestFrame.toFixed(0)} ms`);
    await player.page.context().close();
  }
}
