import { MOMENTS } from "../support/moments.js";
import { newPlayer, quantile, throttle } from "./tools.js";

/** Runs in the page: the times between frames while the first spectacle that has `shape` plays. */
function watchSpectacle(shape) {
  window.gaps = new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note() {
      const spectacle = document.querySelector(`.spectacle [href="#${shape}"]`)?.closest(".spectacle");
      // A frame's own time stamp may be from before the task that began the spectacle.
      if (spectacle?.getAnimations().length) times.push(performance.now());
      else if (times.length) return resolve(times.slice(1).map((it, index) => it - times[index]));
      requestAnimationFrame(note);
    });
  });
}

export async function frames(browser, url) {
  const rates = [];
  for (const [name, { game, start, act, shape }] of Object.entries(MOMENTS)) {
    const you = await newPlayer(browser, url);
    await you.openGame(game, start);
    await you.page.evaluate(watchSpectacle, shape);
    await throttle(you, 4);
    await act(you);
    const gaps = await you.page.evaluate(() => window.gaps);
    rates.push((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap));
    console.log(`${name}: ${rates.at(-1).toFixed(0)} frames a second, longest ${Math.max(...gaps).toFixed(0)} ms`);
    await you.page.context().close();
  }
  console.log(`frames a second: median ${quantile(rates, 0.5).toFixed(0)}, lowest ${Math.min(...rates).toFixed(0)} (${rates.length} moments)`);
}
