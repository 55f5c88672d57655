import { dealt } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { startTranslator } from "./support/translator.js";

const click = (selector) => (you) => you.find(selector).first().click();
const press = (name) => (you) => you.page.getByRole("button", { name: new RegExp(`^${name}$`, "i") }).last().click();
const move = (squares) => [squares.slice(0, 2), squares.slice(2)].map((name) => click(`[data-square=${name}]`));
const go = (fragment) => (you) => you.open(fragment);

const WALKS = {
  hell: ['[White "Rose"] lair:e4', [...["b1c3", "g8f6", "e2d3"].flatMap(move), press("Take back"), press("Menu"), press("Settings"), press("Close"), go("#library"), press("Select"), click(".tick"), go("#setup=hell"), go("#")]],
  "among-us": ["pick:b7,g7 pick:b2,c2 e4 e5 Nf3 Qh4 Nxh4 Nc6 b7c8q resign:black", ["Replay", "Next", "Next", "Next", "None", "Next turning point", "Back", "Result"].map(press)],
  kingdom: [dealt("QH 3C 3D 3H 2C 2D 2H 2S"), [click("[data-seat=white] .peek"), click("[data-seat=white] .peek"), ...move("e2e4"), press("Menu"), press("Share"), press("Picture")]],
};

/** Banners and speech come and go with time. */
const wordsOf = ({ page }) =>
  page.evaluate(() => {
    const app = document.getElementById("screens").cloneNode(true);
    for (const passing of app.querySelectorAll(".banner, [role=log], #offline-state")) passing.remove();
    return app.textContent.toUpperCase().replace(/\d+:\d\d [AP]M/, "");
  });

for (const kind of ["chrome", "firefox", "safari"]) {
  for (const [game, [actions, steps]] of Object.entries(WALKS)) {
    test(`under ${kind}'s translator, ${game} says what it says untranslated`, async ({ twins }) => {
      const open = (you) => you.openGame(game, actions);
      const [plain, translated] = await twins([open, open]);
      await translated.page.evaluate(startTranslator, kind);
      for (const step of steps) {
        await Promise.all([step(plain), step(translated)]);
        await translated.page.evaluate(() => window.translate());
        await expect(async () => expect(await wordsOf(translated)).toBe(await wordsOf(plain))).toPass({ timeout: 10_000 });
      }
    });
  }

  test(`${kind}'s translator gets the prose, but not names or notation`, async ({ you, page }) => {
    await you.openGame("among-us", '[White "Rose"] pick:b7,g7 pick:b2,c2 e4 e5');
    await page.evaluate(startTranslator, kind);
    await you.move("g1f3");
    await you.reads("[data-seat=black] .prompt", "YOUR MOVE");
    await you.reads(".moves", /e4.*e5.*Nf3/);
    await you.reads("[data-seat=white] .name", "Rose");
    await expect(you.square("e4")).toHaveJSProperty("translate", false);
  });
}

for (const kind of ["chrome", "firefox", "safari"]) {
  test(`under ${kind}'s translator, a sentence of several parts follows a change in one`, async ({ you, page }) => {
    await you.openGame("hell", "lair:e4");
    await you.open("#library");
    await you.reads(".shelf .aside", "Unfinished");
    await page.evaluate(startTranslator, kind);
    // As another tab would, by playing on at a later date.
    await page.evaluate(() => {
      Date.prototype.toLocaleString = () => "some day";
      const key = Object.keys(localStorage).find((name) => name.startsWith("oddboard.game."));
      localStorage[key] += " b1c3";
      dispatchEvent(new StorageEvent("storage", { key, newValue: localStorage[key], storageArea: localStorage }));
    });
    await you.reads(".shelf .aside", "CHESS IN HELL · UNFINISHED · SOME DAY");
  });
}

test("a translation that began before the app did is noticed", async ({ you, page }) => {
  await page.addInitScript(`addEventListener("DOMContentLoaded", () => (${startTranslator})("chrome"))`);
  await you.openGame("among-us", "pick:b7,g7 pick:b2,c2");
  await you.reads("[data-seat=white] .prompt", "YOUR MOVE");
  await you.move("e2e4");
  await you.reads("[data-seat=black] .prompt", "YOUR MOVE");
  await expect(you.find("[data-seat=white] .prompt")).not.toContainText("YOUR MOVE");
});

test("until a translation is seen, the DOM's own methods are left alone", async ({ you, page }) => {
  const isNative = () => page.evaluate(() => String(Node.prototype.insertBefore).includes("[native code]"));
  await you.openGame("hell", "lair:e4");
  await you.move("b1c3");
  expect(await isNative()).toBe(true);
  await page.evaluate(startTranslator, "safari");
  expect(await isNative()).toBe(false);
});
