import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { DIST, LAUNCH, TABLET, serve } from "./support/browser.js";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.evaluate(() => /app-\w+/.exec(document.querySelector("script[src*=app-]").src)[0]);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const folderIn = (root) => readdirSync(root).find((name) => name.startsWith("app-"));
const READY = "Ready for offline use.";

function copyOfSite(root) {
  cpSync(DIST, root, { recursive: true });
  return root;
}

function nextRelease(root) {
  appendFileSync(join(copyOfSite(root), "embed.js"), "// The next release.\n");
  execFileSync("node", [join(DIST, "../scripts/lib/stamp.mjs"), root]);
  return root;
}

/** A player on a host of their own, whose `site.root` a test may change. */
async function visit(page, root) {
  const site = { root };
  const server = await serve(site);
  const you = new Player(page, server.url);
  await you.open();
  return { you, site, server };
}

async function settingsSay(you, words) {
  await you.page.locator("#early").waitFor({ state: "detached" });
  await you.press("Settings");
  await you.reads("#offline-state", words);
  await you.press("Close");
}

async function playsWithout(server, you) {
  server.close();
  await you.openGame("hell", "lair:e4 b1c3");
  await you.sees("c3", "white knight");
}

/** Runs `fault` in the service worker, on each start of it. */
function plantInWorker(root, fault) {
  writeFileSync(join(root, "sw.js"), `(${fault})();\n${readFileSync(join(root, "sw.js"))}`);
  return root;
}

// SITE names a copy of the site to try instead, such as its unpacked archive.
test("after one visit to a sub-folder, the app starts cold with no server", async ({ guarded }, { outputDir }) => {
  const server = await serve({ root: process.env.SITE ?? DIST, base: "/a/b/" });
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
  // The first visit never asked for the studio.
  await you.open("#edit=hell");
  await you.reads(".exits", "Ready to play");
  await you.page.context().close();
});

test("a page that the worker missed is taken under it", async ({ page, context }) => {
  const { server } = await visit(page, DIST);
  await installed(page);
  // A forced reload goes round the worker, as a page does that loads while it is starting.
  await Promise.all([page.waitForEvent("load"), (await context.newCDPSession(page)).send("Page.reload", { ignoreCache: true })]);
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].workerStart)).toBe(0);
  await installed(page);
  server.close();
});

test("a new release is offered, not forced, and keeps the game", async ({ page }, { outputDir }) => {
  const site = { root: DIST };
  const server = await serve(site);
  const you = new Player(page, server.url);
  await you.openGame("hell", "lair:e4 b1c3");
  await installed(page);
  const old = await releaseOf(page);

  site.root = nextRelease(outputDir);
  await you.reload();
  await you.press("Later");
  await you.move("g8f6");
  await you.reload();
  expect(await releaseOf(page)).toBe(old);
  await Promise.all([page.waitForEvent("load"), you.press("Update")]);
  await you.sees("f6", "black knight");
  expect(await releaseOf(page)).not.toBe(old);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  server.close();
});

test("an update keeps moves that did not fit in storage", async ({ page }, { outputDir }) => {
  const { you, site, server } = await visit(page, DIST);
  await you.openGame("hell", "lair:e4 b1c3");
  await installed(page);
  await you.fillStorage();
  await you.move("g8f6");
  await you.reads(".warning", "Storage is full");
  site.root = nextRelease(outputDir);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([page.waitForEvent("load"), you.press("Update")]);
  expect(await releaseOf(page)).toBe(folderIn(site.root));
  await you.sees("f6", "black knight");
  expect(await you.savedActions()).toBe("lair:e4 b1c3");
  server.close();
});

// EARLIER_SITE names the folder of a release that is really out, to update from.
test("a tab of the old release keeps its worker, until it closes", async ({ page, context }, { outputDir }) => {
  const { you: old, site, server } = await visit(await context.newPage(), process.env.EARLIER_SITE ?? DIST);
  await installed(old.page);
  site.root = nextRelease(outputDir);
  const you = new Player(page, server.url);
  await you.open();
  await Promise.all([page.waitForEvent("load"), you.press("Update")]);
  await settingsSay(you, READY);

  const started = old.page.waitForEvent("worker");
  await old.open("#new=kingdom&black=hard");
  await old.reads("[data-seat=white]", "Place tower 1 of 4");
  expect(old.page.workers()).toEqual([await started]);
  expect((await started).url()).not.toContain(folderIn(site.root));
  await old.page.close();
  await expect.poll(() => settingsSay(you, READY).then(() => cacheNames(page))).toHaveLength(1);
  await playsWithout(server, you);
});

const DAMAGES = {
  lost: async () => caches.delete((await caches.keys())[0]),
  partial: async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".css")));
  },
  broken: async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const file of await cache.keys()) if (/(\.wasm|\/)$/.test(file.url)) await cache.put(file, new Response("damaged"));
  },
};

for (const [name, damage] of Object.entries(DAMAGES)) {
  test(`a ${name} offline copy is refilled at the next visit`, async ({ page }) => {
    const { you, server } = await visit(page, DIST);
    await settingsSay(you, READY);
    const kept = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    const whole = await kept();
    await page.evaluate(damage);
    await you.reload();
    await expect.poll(kept).toBe(whole);
    await settingsSay(you, READY);
    await playsWithout(server, you);
  });
}

test("a partial copy gives way to the host's newer release, with nothing to offer", async ({ page }, { outputDir }) => {
  const { you, site, server } = await visit(page, DIST);
  await settingsSay(you, READY);
  await page.evaluate(DAMAGES.partial);
  site.root = nextRelease(outputDir);
  await you.reload();
  expect(await releaseOf(page)).toBe(folderIn(site.root));
  await settingsSay(you, READY);
  await expect(you.find("#update")).toBeHidden();
  await playsWithout(server, you);
});

test("a host may add a script to the page and change an icon", async ({ page }, { outputDir }) => {
  const root = copyOfSite(outputDir);
  writeFileSync(join(root, "index.html"), readFileSync(join(root, "index.html"), "utf8").replace("</body>", '<script src="count.js"></script></body>'));
  appendFileSync(join(root, "icons/icon.svg"), " ");
  const { you, server } = await visit(page, root);
  await settingsSay(you, READY);
  await playsWithout(server, you);
  await expect(you.find('script[src="count.js"]')).toHaveCount(1);
});

test("another release's page is not kept with this one's files", async ({ page }, { outputDir }) => {
  const root = nextRelease(outputDir);
  cpSync(DIST, root, { recursive: true, filter: (path) => !path.endsWith("index.html") });
  const { you, server } = await visit(page, root);
  await settingsSay(you, "the host changes index.html");
  expect(await page.evaluate(() => caches.match("./").then(Boolean))).toBe(false);
  server.close();
});

test("a release that is published in part does not replace a whole one", async ({ page }, { outputDir }) => {
  const { you, site, server } = await visit(page, DIST);
  await settingsSay(you, READY);
  rmSync(join(nextRelease(outputDir), folderIn(outputDir), "main.js"));
  site.root = outputDir;
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
  });
  expect(fate).toBe("redundant");
  await playsWithout(server, you);
});

const OBSTACLES = {
  "the host lacks app-.*/main.js": (root) => rmSync(join(root, folderIn(root), "main.js")),
  "the host changes app-.*/app.css": (root) => appendFileSync(join(root, folderIn(root), "app.css"), " "),
  "sw.js could not be downloaded": (root) => rmSync(join(root, "sw.js")),
};

for (const [cause, obstruct] of Object.entries(OBSTACLES)) {
  test(`Settings says that ${cause}, until the host is mended`, async ({ page }, { outputDir }) => {
    // The page has its script, as if from the browser's own cache. The service worker's requests pass this by.
    await page.route("**/main.js", (route) => route.fulfill({ path: join(DIST, folderIn(DIST), "main.js") }));
    obstruct(copyOfSite(outputDir));
    const { you, site, server } = await visit(page, outputDir);
    await settingsSay(you, new RegExp(cause));
    site.root = DIST;
    await settingsSay(you, READY);
    await playsWithout(server, you);
  });
}

const STORAGE_FAULTS = {
  "refuses it storage": () => (caches.open = caches.match = () => Promise.reject(new DOMException("", "SecurityError"))),
  "storage is full": () => (Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"))),
};

for (const [cause, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`the app runs from the network, and Settings says "${cause}"`, async ({ page }, { outputDir }) => {
    const { you, server } = await visit(page, plantInWorker(copyOfSite(outputDir), fault));
    await installed(page);
    await you.reload();
    await settingsSay(you, cause);
    server.close();
  });
}

test("Settings says that the copy is still downloading", async ({ page }, { outputDir }) => {
  const { you, server } = await visit(page, plantInWorker(copyOfSite(outputDir), () => (self.fetch = () => new Promise(() => {}))));
  await settingsSay(you, "still downloading");
  server.close();
});

test("Settings says that there is no service worker", async ({ you, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await you.open();
  await settingsSay(you, "private windows");
});

test("a link preview's picture is not kept offline", ({ browserName: _ }, { outputDir }) => {
  mkdirSync(join(outputDir, "social"), { recursive: true });
  for (const path of ["social/card.jpg", "kept.jpg"]) writeFileSync(join(outputDir, path), "picture");
  const worker = readFileSync(join(nextRelease(outputDir), "sw.js"), "utf8");
  expect([worker.includes("kept.jpg"), worker.includes("card.jpg")]).toEqual([true, false]);
});

test("Repair drops the offline copy only if it can fetch another, and keeps the saves", async ({ you, page, context }) => {
  await you.openGame("hell", "lair:e4 b1c3");
  await installed(page);
  await page.evaluate(async () => {
    await (await caches.open((await caches.keys())[0])).put("stray", new Response());
    dispatchEvent(new CustomEvent("oddboard-failure", { detail: { cause: "planted" } }));
  });
  await context.setOffline(true);
  await you.press("Repair");
  await you.reads("#rescue", "Repair needs a connection");
  expect(await page.evaluate(() => caches.match("stray").then(Boolean))).toBe(true);
  await context.setOffline(false);
  await you.press("Repair");
  await you.sees("c3", "white knight");
  expect(await page.evaluate(() => caches.match("stray").then(Boolean))).toBe(false);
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
  await settingsSay(you, "lacks HTTPS");
  await you.openGame("hell", "lair:e4 b1c3 resign:white");
  await you.press("Share", "Copy the link");
  await you.reads("dialog", "Copied.");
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
