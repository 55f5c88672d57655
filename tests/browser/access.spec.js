// Playing by keyboard, and what a screen reader is told.

import { dealt } from "./support/player.js";
import { expect, test } from "./support/test.js";

const PICKS = "pick:b7,g7 pick:b2,c2";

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

  await you.press("Nobody else is looking");
  await page.getByLabel("Type a move").fill("pick:b2,c2");
  await you.tap("b2 c2");
  await expect(page.getByLabel("Type a move"), "a redrawn table keeps what is being typed").toHaveValue("pick:b2,c2");
  await you.press("Done");
  await expect(page.getByLabel("Type a move")).toHaveAttribute("type", "text");
  await expect(page.getByLabel("Type a move")).toHaveValue("");
});
