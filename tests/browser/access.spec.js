import AxeBuilder from "@axe-core/playwright";

import { dealt } from "./support/player.js";
import { expect, test } from "./support/test.js";

const PICKS = "pick:b7,g7 pick:b2,c2";
const ACTIVE = `${PICKS} e4 e5 Nf3 Qh4 Nxh4 Nc6`;
const CARDS = `${dealt("10H 10S JD AC 2C 2D 2H 2S")} b1c3 d7d5 c3e4 d5e4`;

const unfold = (you) => you.page.evaluate(() => document.querySelectorAll("details").forEach((part) => (part.open = true)));

/** Each leads on from the one before. */
const SCREENS = {
  home: (you) => you.open(),
  settings: (you) => you.press("Settings"),
  "set-up": (you) => you.open("#setup=hell").then(() => unfold(you)),
  "Kingdom's set-up": (you) => you.open("#setup=kingdom"),
  rules: (you) => you.open("#rules=kingdom"),
  lesson: (you) => you.open("#learn=among-us"),
  "hand-over": (you) => you.open("#new=among-us&clock=5%2B3"),
  picking: (you) => you.press("Nobody else is looking"),
  "Among Us": (you) => you.openGame("among-us", ACTIVE),
  imposters: (you) => you.peekButton("white").press("Enter"),
  promotion: (you) => you.move("b7c8"),
  menu: (you) => you.press("Queen", "Menu"),
  resigning: (you) => you.press("Resign"),
  result: (you) => you.press("Black resigns"),
  replay: (you) => you.press("Replay", "Next turning point"),
  comment: (you) => you.press("Comment"),
  "playing on": (you) => you.press("Done", "Play from here"),
  link: (you) => you.press("Close", "Menu", "Share"),
  picture: (you) => you.press("Picture"),
  snippet: (you) => you.press("Embed"),
  Hell: (you) => you.openGame("hell", '[Converts "on"] lair:f3 e2f3 e7f6'),
  "rules over the table": (you) => you.press("Rules").then(() => unfold(you)),
  Kingdom: (you) => you.openGame("kingdom", CARDS),
  hand: (you) => you.peekButton("white").tap(),
  payment: (you) => you.press(/Raise a knight/),
  library: (you) => you.open("#library"),
  "after a deletion": (you) => you.press("Delete"),
  selecting: (you) => you.press("Select", "Select all"),
  "deleting many": (you) => you.press("Delete"),
  renaming: (you) => you.press("Close", "Done", "Rename"),
  "nothing found": (you) => you.press("Close").then(() => you.page.getByLabel("Search").fill("nobody")),
  pasting: (you) => you.press("Paste"),
  problem: (you) => you.open("#new=go"),
};

function smallControls() {
  const controls = [...document.querySelectorAll("a, button, input:not(.unseen), select, summary, textarea")];
  const isSmall = ({ offsetWidth: width, offsetHeight: height }) => width > 0 && Math.min(width, height) < 44;
  return controls.filter(isSmall).map((control) => control.outerHTML);
}

for (const [colorScheme, viewport] of [["light", { width: 320, height: 568 }], ["dark", { width: 820, height: 1180 }]]) {
  test(`every screen passes axe and has large controls: ${colorScheme}`, async ({ you, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await you.prefer("typing=1");
    for (const [name, reach] of Object.entries(SCREENS)) {
      await reach(you);
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), name).toEqual([]);
      expect.soft(await page.evaluate(smallControls), name).toEqual([]);
    }
  });
}

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, target) {
  for (let tabs = 0; tabs < 40 && !(await target.evaluate((it) => it === document.activeElement)); tabs++) await page.keyboard.press("Tab");
  await expect(target).toBeFocused();
}

test("the arrow keys play, and the live region speaks the Adversary's reply", async ({ you, page }) => {
  await you.openGame("hell", "lair:f3");
  await tabTo(page, you.square("e2"));
  await type(page, "Enter", "ArrowUp", "ArrowRight", " ", "ArrowRight", ...Array(5).fill("ArrowUp"), "Enter", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter");
  await you.reads("[role=log]", "The Adversary wakes on f3");
  await you.reads("[role=log]", /Took the white \w+/);
  await expect(you.square("f6")).toBeFocused();
});

for (const [game, start, typed, result] of [
  ["among-us", PICKS, ["e4", "e5", "Nf3", "Qh4", "Nxh4", "Nc6", "g7h8q", "Nb4", "h8g8", "a6", "Nf5", "a5", "kick:b2", "!", "a4", "kick:c2", "!"], "White wins"],
  ["hell", "lair:e4", ["Nc3", "Nf6", "e2d3", "a7-b6", "dxe4", "Nxe4"], "The players win"],
  ["kingdom", dealt("KS 3C 3D 3H 2C 2D 2H 2S"), ["spade:c6", "f4", "e5", "g4", "Qh4"], "Black wins"],
]) {
  test(`${game} can be finished by typing`, async ({ you, page }) => {
    await you.prefer("typing=1");
    await you.openGame(game, start);
    const box = page.getByLabel("Type a move");
    await tabTo(page, box);
    for (const move of typed) {
      await expect(you.find(".suspense")).toHaveCount(0);
      // An exclamation mark stands for confirming in a dialog.
      if (move === "!") await tabTo(page, you.find("dialog .danger"));
      else await page.keyboard.type(move);
      await page.keyboard.press("Enter");
    }
    await you.reads("[role=log]", result);
    await expect(you.find(".result .primary")).toBeFocused();
  });
}

test("a dialog keeps the focus and gives it back", async ({ you, page }) => {
  await you.openGame("among-us", PICKS);
  await you.control("Menu").focus();
  await type(page, "Enter");
  for (let tabs = 0; tabs < 10; tabs++) {
    await type(page, "Tab");
    expect(await page.evaluate(() => document.activeElement.matches("dialog *, body"))).toBe(true);
  }
  await type(page, "Escape");
  await expect(you.control("Menu")).toBeFocused();
});

test("the reveal button warns before it speaks, and typed picks stay hidden", async ({ you, page }) => {
  await you.prefer("typing=1");
  await you.open("#new=among-us");
  await expect(you.peekButton("white")).toHaveAccessibleName(/screen reader will say it aloud/);
  await expect(page.getByLabel("Type a move")).toHaveAttribute("type", "password");
  await page.getByLabel("Type a move").fill("pick:b7,g7");
  await type(page, "Enter");
  await you.reads(".curtain", "Black alone may look");
  await expect(you.find("[role=log]")).not.toContainText("b7");
});
