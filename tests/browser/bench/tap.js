import { readFileSync } from "node:fs";
import { join } from "node:path";

import { dealt } from "../support/player.js";
import { seeded } from "../support/random.js";
import { longHunt, newPlayer, quantile, throttle } from "./tools.js";

const ROUNDS = 5;
const FRAME = 17;
const random = seeded(1);
const OPENING = "e2e4 e7e5 b1c3 g8f6 f1c4 f8c5 d2d3 d7d6 c1g5 c8g4 d1d2 b8d7 c3d5 f6d5 e4d5 d8g5".split(" ");

/** Runs in the page: times each touch, until the end of the first frame in which the board has changed. */
function watchTouches(selector) {
  window.latencies = [];
  let hasChanged = false;
  const board = document.querySelector(selector);
  new MutationObserver(() => (hasChanged = true)).observe(board, { subtree: true, childList: true, attributes: true });
  function time({ timeStamp, target }) {
    if (!board.contains(target)) return;
    hasChanged = false;
    // An ordinary task could be put behind the next frame of an animation.
    const afterFrame = () => (hasChanged ? window.latencies.push(performance.now() - timeStamp) : awaitFrame());
    const awaitFrame = () => requestAnimationFrame(() => scheduler.postTask(afterFrame, { priority: "user-blocking" }));
    awaitFrame();
  }
  addEventListener("pointerdown", time, true);
}

/** lichess's board at the size of ours, with its animations on. It moves any man anywhere that `OPENING` does. */
async function openChessground({ page }) {
  const read = (path) => readFileSync(join(process.env.CHESSGROUND, path), "utf8");
  const styles = ["base", "brown", "cburnett"].map((name) => read(`assets/chessground.${name}.css`)).join("");
  await page.goto("about:blank");
  await page.setContent(`<meta name="viewport" content="width=device-width"><style>${styles} body { margin: 68px 0 }</style><div class="board" style="width:820px;height:820px"></div>`);
  await page.evaluate(async ([code, moves]) => {
    const { Chessground } = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    const dests = () => new Map(moves.map((move) => [move.slice(0, 2), [move.slice(2)]]).reverse());
    const after = () => moves.shift() && ground.set({ movable: { dests: dests() } });
    const ground = Chessground(document.querySelector(".board"), { movable: { free: false, color: "both", dests: dests(), events: { after } } });
  }, [read("dist/chessground.min.js"), OPENING]);
}

const line = (open) => ({ open, moves: OPENING });
/** The Adversary's answer is left to chance, so each move is taken back. */
const hunt = (extraMoves) => ({ open: (you) => you.openGame("hell", longHunt(extraMoves)), moves: Array(OPENING.length).fill("f3g1"), undoes: true });

const BOARDS = {
  chessground: line(openChessground),
  "Among Us": line((you) => you.openGame("among-us", "pick:b7,g7 pick:b2,c2")),
  Kingdom: line((you) => you.openGame("kingdom", dealt("10H 10S JD AC 2C 2D 2H 2S"))),
  Hell: hunt(0),
  "Hell at move 1,002": hunt(992),
};

async function play(you, { open, moves, undoes }) {
  await throttle(you, 1);
  await open(you);
  await you.page.evaluate(watchTouches, ".board");
  const { x, y, width } = await you.find(".board").boundingBox();
  const centre = (square) => ({ x: x + ((square.charCodeAt(0) - 96.5) * width) / 8, y: y + ((8.5 - square[1]) * width) / 8 });
  const takeBack = undoes && (await you.centreOf(you.control("Take back")));
  await you.page.waitForTimeout(1000);
  await throttle(you, 4);
  for (const move of moves) {
    for (const point of [centre(move.slice(0, 2)), centre(move.slice(2)), takeBack].filter(Boolean)) {
      await you.touch("touchStart", point);
      await you.page.waitForTimeout(60);
      await you.touch("touchEnd");
      // A steady pace would meet each board at its own point between two frames, and a finger's does not.
      await you.page.waitForTimeout(300 + random(FRAME));
    }
  }
  const times = await you.page.evaluate(() => window.latencies);
  if (times.length !== 2 * moves.length) throw new Error(`${times.length} of ${2 * moves.length} touches were answered`);
  return times;
}

/** The boards take turns, so that each meets the machine in the same moods. */
export async function tap(browser, url) {
  const times = Object.fromEntries(Object.keys(BOARDS).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, board] of Object.entries(BOARDS)) {
      const you = await newPlayer(browser, url);
      times[name].push(...(await play(you, board)));
      await you.page.context().close();
    }
  }
  for (const [name, list] of Object.entries(times)) {
    const [median, high] = [0.5, 0.9].map((share) => quantile(list, share));
    const ratio = (high / quantile(times.chessground, 0.9)).toFixed(2);
    console.log(`touch to paint, ${name}: median ${median.toFixed(0)} ms, 90th percentile ${high.toFixed(0)} ms, ratio ${ratio} (${list.length} touches)`);
  }
}
