import { expect, test } from "./support/test.js";
import { expectAlike, expectAlikeUnderEveryTap } from "./support/twins.js";

const AWAKE = "lair:e5 b1c3 g8f6 d2e3 c7d6 c3e4 f6d5 g1f3 b8c6 e4c5 c6e5";

test("an ambush kills it, and the result suggests barring that", async ({ you }) => {
  await you.openGame("hell", "lair:e4");
  await you.move("b1c3 g8f6 e2d3 a7b6 d3e4");
  await you.reads(".banner", "The Adversary wakes on e4");
  await you.reads(".checklist", "White attacker: yes.");
  await you.reads(".checklist", "Black attacker: yes.");
  await you.move("f6e4");
  await you.reads(".result", "The players win");
  await you.press("Dare a friend");
  const link = await you.find("textarea").inputValue();
  await you.press("Close", "Bar the ambush");
  await you.sees("e4", "stone");
  expect(Object.values(await you.saves()).filter((save) => save.includes('[Ambush "barred"]'))).toHaveLength(1);
  await you.page.goto(link);
  await expect.poll(() => you.page.url()).toContain("#game=");
  expect(await you.savedActions()).toBe("lair:e4");
});

test("a trap wins", async ({ you }) => {
  await you.openGame("hell", '[Pace "every-round"] [Temper "cautious"] lair:g3 g2f3 g8f6 d1e2 g7g8 f2g3 b7a6 g3f2 b2c3 f8h6 f2g2 a2b3 f6g4 g2h1');
  await you.move("e2g2 d7c6");
  await you.reads(".result", "The Adversary is trapped");
});

test("both kings fall, after a warning each time", async ({ you }) => {
  await you.openGame("hell", '[Movement "long-leapers"] [Ambush "barred"] lair:h6 g1f3 b8a6 f3d4 a6c5 d4f5 g8h6');
  await you.move("f5e3");
  await you.reads("dialog", "Hell can take the black king on e8");
  await you.press("Move anyway");
  await you.sees("e8", "the Adversary");
  await you.sees("d8", "stone, once a black queen");
  await you.openGame("hell", '[Movement "long-leapers"] [Ambush "barred"] lair:h6 g1f3 b8a6 f3d4 a6c5 d4f5 g8h6 f5e3 h6e8 e3d5 e8d5');
  await you.move("b1a3");
  await you.press("Move anyway");
  await you.reads(".result", "Hell wins");
  await you.reads(".result", "Both kings are lost");
});

test("a third player converts men", async ({ you }) => {
  await you.openGame("hell", '[Converts "on"] lair:f3');
  await you.move("e2f3 e7f6");
  await you.reads("[data-seat=hell]", "Command Hell");
  await you.move("f3f2");
  await you.sees("f2", "convert, once a white pawn, heading for rank 8");
  await you.move("e1f2");
  await you.press("Move anyway");
  await you.move("f3f2");
  await you.sees("f2", "convert, once a white king");
  await you.press("Menu", "Give up", "Hell resigns");
  await you.reads(".result", "The players win");
});

test("neither a reload nor a takeback rerolls the Adversary's move", async ({ you, page }) => {
  await you.openGame("hell", '[Temper "cautious"] lair:e4 b1c3 g8f6 c3e4');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await you.move("a7b6");
  await you.reads(".steps li", "Adversary");
  const before = await you.saves();
  await page.clock.resume();
  await expect(you.find(".table")).toHaveAttribute("data-ply", "6");
  const outcome = await you.savedActions();
  for (let again = 0; again < 3; again++) {
    await page.evaluate((saves) => Object.assign(localStorage, saves), before);
    await you.reload();
    await expect.poll(() => you.savedActions()).toBe(outcome);
  }
  await you.press("Take back");
  await you.reads(".notice", "Something was learned");
  await you.move("a7b6");
  await expect.poll(() => you.savedActions()).toBe(outcome);
});

test("the aids read the Adversary", async ({ you }) => {
  await you.openGame("hell", AWAKE);
  await you.sees("d5", "attacked");
  await you.press("Attacks", "Room", "Forecast");
  await expect(you.square("d5")).toHaveAttribute("aria-label", "d5, black knight");
  await you.sees("e4", "in its room");
  await you.move("a2b3");
  await you.sees("d5", "100%");
  await you.reads("[data-seat=white]", "It will take the black knight on d5 (100%).");
  await you.press("Play it");
  await you.reads(".report", "Took the black knight on d5: undefended.");
});

test("a stone shows what it would threaten", async ({ you }) => {
  await you.openGame("hell", "lair:a5");
  await you.tap("e3");
  await you.sees("d2", "attacked");
  await you.sees("e3", "if this were the lair");
  await you.reads(".board .note", "Lair?");
  await you.tap("b1");
  await expect(you.find(".board .note")).toHaveCount(0);
  await you.press("Forecast");
  await you.move("c2d3");
  await you.sees("d3", "if this were the lair");
  await you.press("Play it");
  await you.reads("[role=log]", "Black: Your move.");
});

test("taking your own man takes steps of its own", async ({ you }) => {
  await you.openGame("hell", "lair:a5");
  await you.press("Take own");
  await you.tap("a2");
  await you.reads("dialog", "Take the white pawn on a2?");
  await you.press("Take it");
  await you.sees("a2", "white rook");
});

test("a game with no captures offers the walled-in ending", async ({ you }) => {
  await you.openGame("hell", `lair:a5 g1f3 g8f6 ${"f3g1 f6g8 g1f3 g8f6 ".repeat(8)}`);
  await you.reads(".particulars", "Nothing has been captured for 32 moves.");
  await you.press("We are walled in", "Give up");
  await you.reads(".result", "Walled in");
});

test("set-up applies presets and warns of a game that cannot be won", async ({ you, page }) => {
  await you.open("#setup=hell");
  await you.press(/^(✓ )?No ambush/);
  await page.getByText("Every option").tap();
  await page.getByLabel("It can be killed").selectOption("two-queens");
  await you.tap("d1 d8 e1 a2 b2 c2 d2 e2 f2 g2 h2 a7 b7 c7 d7 e7 f7 g7 h7");
  await expect(page.getByText("the game cannot be won")).toBeVisible();
  await you.tap("d1");
  await expect(page.getByText("the game cannot be won")).toHaveCount(0);
  await you.press("Start");
  await you.sees("d8", "stone");
  await you.sees("e1", "white king");
  expect(Object.values(await you.saves())[0]).toContain('[Ambush "barred"]');
});

test("the summary, the rules and the table follow the options", async ({ you, page }) => {
  await you.open("#setup=hell");
  await you.press(/^(✓ )?Amazon/);
  await you.reads("section.prose", "It moves like a queen or a knight.");
  await you.press("All the rules");
  await you.reads(".reading", "The ambush is barred");
  expect(page.url()).toContain("#rules=hell&movement=amazon&ambush=barred");
  await you.open("#new=hell&kill=lair");
  await you.reads(".panel .options", "Options: a kill only on its lair.");
  await you.press("Rules");
  await you.reads("dialog", "capturing it on the square where it woke");
});

test("twins that differ in their lair are alike", async ({ twins }) => {
  const prepare = (lair) => async (player) => {
    await player.prefer("hell-forecast=1");
    await player.openGame("hell", `lair:${lair} b1c3 g8f6`);
  };
  const players = await twins([prepare("e4"), prepare("h5")]);
  await expectAlikeUnderEveryTap(players);
  await Promise.all(players.map((player) => player.move("c3e4")));
  await expectAlike(players, "in the forecast of a dig");
});

test("once the ambush on the lair is missed, the table says that the game is lost", async ({ you }) => {
  await you.openGame("hell", '[Kill "lair"] lair:f3 g2f3');
  await expect(you.find(".particulars .warning")).toHaveCount(0);
  await you.move("g8f6");
  await you.reads(".particulars", "This game can no longer be won.");
});
