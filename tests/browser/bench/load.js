import { newPlayer, quantile, throttle } from "./tools.js";

const RUNS = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page: notes when the frame with the home page's tiles has been painted. */
function watchForHome() {
  window.usable = new Promise((resolve) => {
    const check = () => (document.querySelector(".tile") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check));
    check();
  });
}

export async function load(browser, url) {
  const [first, installed] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const player = await newPlayer(browser, url, {});
    const { page, devtools } = player;
    await page.addInitScript(watchForHome);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await throttle(player, 4);
    for (const times of [first, installed]) {
      await page.goto(url, { waitUntil: "commit" });
      times.push(await page.evaluate(() => window.usable));
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.waitForTimeout(1000);
    }
    await page.context().close();
  }
  console.log(`first visit: ${quantile(first, 0.5).toFixed(0)} ms; installed: ${quantile(installed, 0.5).toFixed(0)} ms (medians of ${RUNS})`);
}
