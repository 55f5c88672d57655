// One game of each kind, and a reply from the computer, in the browsers that Playwright cannot drive
// as Debian ships them. Screenshots go to test-results/.

import { execSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { serve } from "./support/browser.js";
import { addressOf, dealt } from "./support/player.js";

const WEBKIT_PORT = 4457;
const SHOTS = new URL("test-results/", import.meta.url);

/** Each game's address, what to click (squares, or the start of a button's text), and what must then show. */
const GAMES = {
  "among-us": [
    "#new=among-us",
    "Nobody, b7, g7, Done, Nobody, b2, c2, Done, Imposters, Hide, Vote kick, b2, Kick, e7, e5, Vote kick, c2, Kick",
    "White wins",
  ],
  hell: [addressOf("hell", "lair:e4"), "b1, c3, g8, f6, e2, d3, a7, b6, d3, e4, f6, e4", "The players win"],
  kingdom: [addressOf("kingdom", dealt("KS 3C 3D 3H 2C 2D 2H 2S")), "f2, f4, e7, e5, g2, g4, d8, h4", "Black wins"],
  computer: ["#new=among-us&black=hard", "Pick for me, Done, e2, e4", "2 moves"],
};

/** Runs in the page: the centre of a square or a button, once it can be clicked. */
function locate(name) {
  const scope = document.querySelector("dialog") ?? document;
  if (document.querySelector(".suspense") || document.body.textContent.includes("Thinking…")) return null;
  const buttons = [...scope.querySelectorAll("button:enabled")].filter((button) => button.textContent.startsWith(name));
  const box = (scope.querySelector(`[data-square="${name}"]`) ?? buttons.at(-1))?.getBoundingClientRect();
  return box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}

/** Runs in the page. */
function shows(words) {
  return (document.querySelector(".result h2")?.textContent ?? `${document.querySelector(".table").dataset.ply - 2} moves`) === words;
}

async function until(what, attempt) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await attempt();
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function firefox() {
  const executablePath = execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 820, height: 1180 } });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    click: ([x, y]) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function webkit() {
  const driver = spawn("WebKitWebDriver", [`--port=${WEBKIT_PORT}`], { stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  };
  await until("WebKitWebDriver", () => call("/status").catch(() => null));
  const { sessionId, capabilities } = await call("/session", { capabilities: {} });
  const session = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);
  const press = [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => session("/url", { url }),
    run: (script, argument) => session("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    click: ([x, y]) => session("/actions", { actions: [{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] }] }),
    screenshot: async () => Buffer.from(await session("/screenshot"), "base64"),
    close: () => session("", undefined, "DELETE").finally(() => driver.kill()),
  };
}

const server = await serve();
mkdirSync(SHOTS, { recursive: true });
for (const launch of [firefox, webkit]) {
  const browser = await launch();
  try {
    for (const [game, [address, clicks, ending]] of Object.entries(GAMES)) {
      await browser.open("about:blank");
      await browser.open(server.url + address);
      for (const name of clicks.split(", ")) await browser.click(await until(name, () => browser.run(locate, name)));
      await until(ending, () => browser.run(shows, ending));
      await sleep(500);
      writeFileSync(new URL(`${launch.name}-${game}.png`, SHOTS), await browser.screenshot());
      console.log(`${browser.version}, ${game}: passed`);
    }
  } finally {
    await browser.close();
  }
}
server.close();
