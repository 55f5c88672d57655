// The app on a Home Screen, with the device's share sheet played by a script.

import { PNG } from "pngjs";

import { expect, test } from "./support/test.js";

const FINISHED = "lair:e4 b1c3 resign:white";

/** `answers` are the errors with which the sheet meets the first requests; it takes media types that begin with `type`. */
function pretend({ device = "iPad", answers = [], type = "", hasSheet = true }) {
  const set = (name, value) => Object.defineProperty(navigator, name, { value });
  if (device === "iPad") {
    set("userAgent", "Macintosh");
    set("maxTouchPoints", 5);
    set("standalone", true);
  } else {
    const real = matchMedia.bind(window);
    window.matchMedia = (query) => real(query.includes("display-mode") ? "all" : query);
  }
  window.shared = [];
  window.downloads = [];
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push(this.download);
  };
  if (!hasSheet) return;
  set("canShare", ({ files }) => files[0].type.startsWith(type));
  set("share", async ({ files }) => {
    if (answers.length) throw new DOMException("", answers.shift());
    window.shared.push(...files);
  });
}

const shared = (page) => page.evaluate(() => window.shared.map(({ name }) => name.replace(/^[^.]*/, "")));
const downloads = (page) => page.evaluate(() => window.downloads.map((name) => name.replace(/^[^.]*/, "")));
const exportDialog = (you) => you.find("body > dialog");

async function openShare(you, device) {
  await you.page.addInitScript(pretend, device);
  await you.openGame("hell", FINISHED);
  await you.press("Share");
}

for (const device of ["iPad", "Android"]) {
  test(`installed on ${device}, every export goes to the share sheet`, async ({ you, page }) => {
    await openShare(you, { device });
    await you.press("Save the record", "Picture", "Save SVG", "Save PNG");
    await expect.poll(() => shared(page)).toEqual([".txt", ".svg", ".png"]);
    await you.open("#library");
    await you.press("Export", "Export all");
    await you.open("#new=hell");
    await page.evaluate(() => (crypto.getRandomValues = () => undefined.random));
    await page.evaluate(() => addEventListener("error", (event) => event.preventDefault()));
    await page.evaluate(() => addEventListener("unhandledrejection", (event) => event.preventDefault()));
    await you.press("Hint", /Download a report/);
    await expect.poll(() => shared(page)).toEqual([".txt", ".svg", ".png", ".json", ".json", ".txt"]);
    const bytes = await page.evaluate(() => Promise.all(window.shared.map(async (file) => [...new Uint8Array(await file.arrayBuffer())])));
    expect(PNG.sync.read(Buffer.from(bytes[2])).width).toBe(800);
    for (const index of [0, 3, 4]) expect(Buffer.from(bytes[index]).toString()).toContain("lair:e4");
    expect(await downloads(page)).toEqual([]);
  });
}

test("a sheet that is shut is no error", async ({ you, page }) => {
  await openShare(you, { answers: ["AbortError"] });
  await you.press("Save the record", "Save the record");
  await expect.poll(() => shared(page)).toEqual([".txt"]);
  await expect(exportDialog(you)).toHaveCount(0);
  expect(await downloads(page)).toEqual([]);
});

test("a backup whose sheet is shut says that it is not saved", async ({ you, page }) => {
  await openShare(you, { answers: ["AbortError"] });
  await you.open("#library");
  await you.press("Export all");
  await expect(exportDialog(you)).toContainText("has not been saved yet");
  await you.control("Save or share").tap();
  await expect.poll(() => shared(page)).toEqual([".json"]);
});

test("a file that outlasted its tap asks for another", async ({ you, page }) => {
  await openShare(you, { answers: ["NotAllowedError"] });
  await you.press("Picture", "Save PNG");
  await you.control("Save or share").tap();
  await expect.poll(() => shared(page)).toEqual([".png"]);
  await expect(exportDialog(you)).toHaveCount(0);
});

test("an iPad that refuses twice shows the text, and never downloads", async ({ you, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openShare(you, { answers: ["InvalidStateError", "InvalidStateError"] });
  await you.press("Save the record");
  await you.control("Save or share").tap();
  await you.control("Copy").tap();
  await expect(exportDialog(you)).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(FINISHED);
  await you.control("Close", exportDialog(you)).tap();
  await you.press("Close", "Replay");
  expect(await downloads(page)).toEqual([]);
});

test("an iPad with no sheet shows the picture", async ({ you, page }) => {
  await openShare(you, { hasSheet: false });
  await you.press("Picture", "Save PNG");
  await expect(exportDialog(you).locator("img")).toHaveJSProperty("naturalWidth", 800);
  expect(await downloads(page)).toEqual([]);
});

test("elsewhere, what the sheet refuses is downloaded", async ({ you, page }) => {
  await openShare(you, { device: "Android", answers: ["NotAllowedError"], type: "text" });
  await you.press("Save the record", "Picture", "Save SVG");
  await expect.poll(() => downloads(page)).toEqual([".txt", ".svg"]);
});

test("a backup goes as text where JSON is refused, and can be imported", async ({ you, page }) => {
  await openShare(you, { type: "text" });
  await you.open("#library");
  await you.press("Export all");
  await expect.poll(() => shared(page)).toEqual([".json.txt"]);
  const buffer = Buffer.from(await page.evaluate(() => window.shared[0].text()));
  await page.evaluate(() => localStorage.clear());
  await you.reload();
  await you.find("[type=file]").setInputFiles({ name: "games.json.txt", mimeType: "text/plain", buffer });
  await expect(you.control("Review")).toHaveCount(1);
});

const AWAKE = "Keep the screen awake during a game";

for (const [device, prepare, count] of [
  ["with no wake lock", () => delete Navigator.prototype.wakeLock, 0],
  ["before 18.4", () => delete window.cookieStore, 0],
  ["from 18.4", () => {}, 1],
]) {
  test(`an installed iPad ${device} offers only what works`, async ({ you, page }) => {
    await page.addInitScript(pretend, {});
    await page.addInitScript(prepare);
    await you.open("#new=hell");
    await you.press("Menu");
    await expect(you.control("Settings")).toBeVisible();
    await expect(you.control("Full screen")).toHaveCount(0);
    await you.press("Settings");
    await expect(page.getByRole("switch", { name: "Sound" })).toBeVisible();
    await expect(page.getByRole("switch", { name: AWAKE })).toHaveCount(count);
    await you.open("#");
    await expect(you.find(".home")).not.toContainText("Add to Home Screen");
  });
}

for (const [agent, onOpening] of [["Firefox/102.0", 0], ["Chrome/100.0", 1]]) {
  test(`${agent} is asked for lasting storage only when that interrupts no link`, async ({ you, page }) => {
    await page.addInitScript((agent) => {
      Object.defineProperty(navigator, "userAgent", { value: agent });
      window.asked = 0;
      if (navigator.storage) navigator.storage.persist = async () => window.asked++;
    }, agent);
    await you.openGame("hell", "lair:e4");
    await you.move("b1c3");
    expect(await page.evaluate(() => window.asked)).toBe(onOpening);
    await you.open("#setup=hell");
    await you.press("Start");
    await you.sees("e4", "stone");
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
}
