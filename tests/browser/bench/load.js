import { newPlayer, quantile, throttle } from "./tools.js";

const RUNS = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page: notes when Home is first painted, and when the frame with the app's own Home has been. */
function watchForHome() {
  const painted = new Promise((resolve) => {
    const note = (list) => list.getEntriesByName("first-contentful-paint").forEach(({ startTime }) => resolve(startTime));
    new PerformanceObserver(note).observe({ type: "paint", buffered: true });
  });
  const playable = new Promise((resolve) => {
    const check = () => (document.querySelector("#app > .home") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check));
    check();
  });
  window.times = Promise.all([painted, playable]);
}

export async function load(browser, url) {
  const visits = { "first visit": [], installed: [] };
  for (let run = 0; run < RUNS; run++) {
    const player = await newPlayer(browser, url, {});
    const { page, devtools } = player;
    await page.addInitScript(watchForHome);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await throttle(player, 4);
    for (const times of Object.values(visits)) {
      await page.goto(url, { waitUntil: "commit" });
      times.push(await page.evaluate(() => window.times));
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.waitForTimeout(1000);
    }
    await page.context().close();
  }
  for (const [visit, times] of Object.entries(visits)) {
    const [painted, playable] = [0, 1].map((index) => quantile(times.map((pair) => pair[index]), 0.5).toFixed(0));
    console.log(`${visit}: painted in ${painted} ms, playable in ${playable} ms (medians of ${RUNS})`);
  }
}
