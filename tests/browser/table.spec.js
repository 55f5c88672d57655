import { SIZES } from "./support/browser.js";
import { dealt } from "./support/player.js";
import { expect, test } from "./support/test.js";

const PICKS = "pick:b7,g7 pick:b2,c2";

test("a man moves by touch drag and by mouse drag", async ({ you }) => {
  await you.openGame("among-us", PICKS);
  await you.drag("e2", "e4");
  await you.sees("e4", "white pawn");
  await you.square("e7").dragTo(you.square("e5"), { steps: 4 });
  await you.sees("e5", "black pawn");
  await you.drag("e4", "e5");
  await you.reads(".notice", /pawn/);
  await you.sees("e4", "white pawn");
});

test("a takeback needs the opponent's tap and says what was learned", async ({ you }) => {
  await you.openGame("among-us", `${PICKS} kick:b2`);
  await you.press("Take back");
  await you.reads("dialog", "Black, allow a takeback?");
  await you.reads("dialog", "Something was learned");
  await expect(you.find("dialog")).toHaveClass(/turned/);
  await you.press("Refuse");
  await you.sees("b2", "empty");
  await you.press("Take back", "Allow");
  await you.sees("b2", "white pawn");
  expect(await you.savedActions()).toBe(PICKS);
});

test("the clock adds its increment, pauses when hidden, and ends the game", async ({ you, page }) => {
  const clock = (seat) => you.strip(seat).locator(".clock");
  await page.clock.install({ time: 0 });
  await you.open("#new=among-us&clock=1%2B5");
  await page.clock.pauseAt(100_000);
  await you.pick("b7 g7");
  await you.pick("b2 c2");
  await page.clock.runFor(10_000);
  await you.move("e2e4");
  await expect(clock("white")).toContainText("0:55");
  await page.clock.runFor(20_000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(90_000);
  await you.reload();
  await expect(clock("black")).toHaveText("Paused 0:40");
  await clock("black").tap();
  await page.clock.runFor(40_100);
  await you.reads(".result", "Black ran out of time.");
  expect(await you.savedActions()).toMatch(/timeout:black$/);
});

test("suspense costs no time, a takeback returns the increment, and time runs out in view", async ({ you, page }) => {
  const clock = you.strip("white").locator(".clock");
  await page.clock.install({ time: 0 });
  await you.open("#new=among-us&clock=1%2B30");
  await page.clock.pauseAt(100_000);
  await you.pick("b7 g7");
  await you.pick("b2 c2");
  await you.press("Vote kick");
  await you.tap("b2");
  await you.press("Kick");
  await you.reads(".suspense", "b2");
  await page.clock.runFor(2000);
  await expect(clock).toContainText("1:30");
  await you.press("Take back", "Allow");
  await expect(clock).toContainText("1:00");
  await you.find(".moves button").first().tap();
  await expect(you.find(".table")).toHaveAttribute("data-mode", "replay");
  await page.clock.runFor(61_000);
  await you.reads(".result", "White ran out of time.");
});

test("the clock switches only when a whole turn ends", async ({ you, page }) => {
  await you.openGame("kingdom", dealt("AH JC QH KS 2C 2D 2H 2S"));
  const [[key, save]] = Object.entries(await you.saves());
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, save.replace("\n\n", "\nclock 5+3 300000 300000\n\n")]);
  await you.reload();
  await you.chooseCard("white", "queen of hearts");
  await you.press("Play it");
  await you.move("e2e4");
  await expect(you.strip("white").locator(".clock")).toHaveClass(/running/);
  await you.press("Skip");
  await expect(you.strip("black").locator(".clock")).toHaveClass(/running/);
});

test("settings, names and seating persist", async ({ you, page }) => {
  await you.open("#setup=among-us");
  await page.getByText("Names, clock and seating").tap();
  await page.getByLabel("White's name").fill("Red");
  await you.press("Start");
  await you.reads(".curtain", "Red alone may look");
  await expect(you.strip("black")).toHaveClass(/turned/);
  await you.press("Menu", "Settings", "Side by side", "Dark");
  await page.getByRole("switch", { name: "Coordinates" }).tap();
  await you.reload();
  await expect(you.strip("black")).not.toHaveClass(/turned/);
  await expect(you.find("html")).toHaveAttribute("data-theme", "dark");
  await expect(you.find("[data-file]")).toHaveCount(0);
  await you.press("Menu", "Flip the board");
  await expect(you.find("[data-square]").first()).toHaveAttribute("data-square", "h1");
});

test("moves sound until muted, and the screen is kept awake", async ({ you, page }) => {
  await page.addInitScript(() => {
    window.heard = { notes: 0, locks: 0 };
    OscillatorNode.prototype.start = () => void window.heard.notes++;
    OscillatorNode.prototype.stop = () => {};
    (navigator.wakeLock ?? {}).request = async () => ({ released: !++window.heard.locks, release: async () => {} });
  });
  await you.openGame("among-us", PICKS);
  await you.move("e2e4 e7e5");
  await you.press("Menu", "Settings");
  const heard = await page.evaluate(() => window.heard);
  expect(heard.notes).toBeGreaterThan(0);
  await page.getByRole("switch", { name: "Sound" }).tap();
  await you.press("Close");
  await you.move("g1f3");
  expect(await page.evaluate(() => window.heard)).toEqual({ notes: heard.notes, locks: 1 });
});

test("an unusual rule is explained the first time only", async ({ you }) => {
  await you.openGame("among-us", `${PICKS} e4 e5 Nf3 Qh4`);
  await you.move("f3h4");
  await you.reads(".status .tip", "Taking the enemy's original queen");
  await you.openGame("among-us", `[Round "2"] ${PICKS} e4 e5 Nf3 Qh4`);
  await you.move("f3h4");
  await you.reads(".report", "imposters are active");
  await expect(you.find(".status .tip")).toBeHidden();
});

for (const [name, [width, height]] of Object.entries({ ...SIZES, "phone on its side": [568, 320], "large tablet": [1366, 1024] })) {
  test(`the table fits a ${name} without scrolling`, async ({ you, page }) => {
    await page.setViewportSize({ width, height });
    await you.open("#new=among-us&clock=5%2B3");
    await you.pick("b7 g7");
    await you.pick("b2 c2");
    for (const part of await you.find(".board, .strip .button, .toolbar .button").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await you.find(".board").boundingBox()).width).toBeGreaterThan(0.85 * Math.min(width, height));
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
  });
}

test("bad addresses name their cause, and unknown keys are ignored", async ({ you }) => {
  for (const [fragment, cause] of [
    ["#new=go", 'no game called "go"'],
    ["#new=hell&kill=never", '"never" is not one of'],
    ["#new=hell&white=genius", 'cannot be played by "genius"'],
    ["#record=%5BGame%20%22hell%22%5D%20lair%3Ae4%20e2e5", 'action 2, "e2e5"'],
    ["#link=1.AAAA", "damaged"],
    ["#game=123", "not saved in this browser"],
  ]) {
    await you.open(fragment);
    await you.reads("#app .rescue", cause);
  }
  await you.open("#new=hell&colour=mauve");
  await you.sees("e4", "stone");
});
