import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { DIST, LAUNCH, TABLET, serve } from "./support/browser.js";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit to a sub-folder, the app starts cold with no server", async ({ guarded }, { outputDir }) => {
  const server = await serve({ root: DIST, base: "/a/b/" });
  const launch = async () => {
    const context = guarded(await chromium.launchPersistentContext(outputDir, { ...LAUNCH, ...TABLET }));
    return new Player(await context.newPage(), server.url);
  };
  const first = await launch();
  await first.open();
  await installed(first.page);
  const devtools = await first.page.context().newCDPSession(first.page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await first.page.context().close();
  server.close();

  const you = await launch();
  const worker = you.page.waitForEvent("worker");
  await you.open("#new=kingdom&black=easy");
  await you.reads("[data-seat=white]", "Place tower 1 of 4");
  expect(you.page.workers()).toEqual([await worker]);
  await you.page.context().close();
});

test("a new release is offered, not forced, and keeps the game", async ({ page }, { outputDir }) => {
  const site = { root: DIST };
  const server = await serve(site);
  const you = new Player(page, server.url);
  await you.openGame("hell", "lair:e4 b1c3");
  await installed(page);
  const release = () => page.evaluate(() => document.querySelector("script[src]").src);
  const old = await release();

  cpSync(DIST, outputDir, { recursive: true });
  appendFileSync(join(outputDir, "embed.js"), "// The next release.\n");
  execFileSync("node", [join(DIST, "../scripts/lib/stamp.mjs"), outputDir]);
  site.root = outputDir;
  await you.reload();
  await you.press("Later");
  await you.move("g8f6");
  await you.reload();
  expect(await release()).toBe(old);
  await Promise.all([page.waitForEvent("load"), you.press("Update")]);
  await you.sees("f6", "black knight");
  expect(await release()).not.toBe(old);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  server.close();
});

test("a damaged offline copy can be repaired, and saves are kept", async ({ you, page }) => {
  await you.openGame("hell", "lair:e4 b1c3");
  await installed(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put((await cache.keys()).find(({ url }) => url.endsWith(".wasm")), new Response("damaged"));
  });
  await page.reload();
  await you.reads("#rescue", "Oddboard could not start");
  await you.press("Repair");
  await you.sees("c3", "white knight");
});

test("a panic leads back to the saved game and offers a report", async ({ you, page, faults }) => {
  await you.openGame("hell", "lair:e4 b1c3");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no randomness");
    };
  });
  await you.press("Hint");
  await you.reads("#rescue", "Oddboard hit a fault");
  const [report] = await Promise.all([page.waitForEvent("download"), you.press(/Download a report/)]);
  expect(await readFile(await report.path(), "utf8")).toMatch(/lair:e4 b1c3\s+\{.*random source/s);
  await you.press("Back to the game");
  await you.sees("c3", "white knight");
  expect(faults.splice(0).join()).toContain("unreachable");
});

test("without HTTPS, and on an iPad, the home page says what to expect", async ({ you, page }) => {
  await page.addInitScript(() => {
    const pretend = (object, name, value) => Object.defineProperty(object, name, { value });
    pretend(window, "isSecureContext", false);
    pretend(navigator, "serviceWorker", undefined);
    pretend(navigator, "clipboard", undefined);
    pretend(navigator, "userAgent", "Macintosh");
    pretend(navigator, "maxTouchPoints", 5);
  });
  await you.open();
  await you.reads(".home", "lacks HTTPS");
  await you.reads(".home", "Add to Home Screen");
  await you.openGame("hell", "lair:e4 b1c3 resign:white");
  await you.press("Share", "Copy the link");
  await you.reads("dialog", "The clipboard needs HTTPS");
});

test("the security policy refuses a script that is not the app's", async ({ you, page, faults }) => {
  await you.open();
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => faults.splice(0).join()).toContain("inline script");
});

test("a script that the host adds may fail without harm", async ({ you, page }) => {
  await you.openGame("hell", "lair:e4");
  await expect(page.addScriptTag({ url: "missing.js" })).rejects.toThrow();
  await you.move("b1c3");
  await you.sees("c3", "white knight");
});
