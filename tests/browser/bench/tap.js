import { longHunt, newPlayer, quantile, throttle } from "./tools.js";

const ROUNDS = 25;

/** Runs in the page: times each tap from the finger's lifting to the end of the next frame's painting. */
function watchTaps() {
  window.latencies = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => window.latencies.push(performance.now() - timeStamp);
    addEventListener("click", () => requestAnimationFrame(() => afterPaint.port2.postMessage(0)), { once: true });
  });
}

export async function tap(browser, url) {
  for (const extraMoves of [0, 992]) {
    const player = await newPlayer(browser, url);
    await player.prefer("hell-forecast=1&hell-room=1");
    await player.page.addInitScript(watchTaps);
    await player.openGame("hell", longHunt(extraMoves));
    const squares = [player.square("f3"), player.square("g1"), player.square("g1"), player.control("Take back")];
    const points = await Promise.all(squares.map((target) => player.centreOf(target)));
    await throttle(player, 4);
    // Select, see the forecast, play the move, take it back.
    for (const point of Array(ROUNDS).fill(points).flat()) {
      await player.touch("touchStart", point);
      await player.page.waitForTimeout(60);
      await player.touch("touchEnd");
      await player.page.waitForTimeout(400);
    }
    const times = await player.page.evaluate(() => window.latencies);
    const [median, high] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(0));
    console.log(`tap at move ${extraMoves + 10}: median ${median} ms, 95th percentile ${high} ms (${times.length} taps)`);
    await player.page.context().close();
  }
}
