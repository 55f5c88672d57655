import { expect, test } from "./support/test.js";
import { expectAlike, expectAlikeUnderEveryTap } from "./support/twins.js";

const SCOTCH = "e2e4 e7e5 g1f3 b8c6 b1c3 g8f6 d2d4 e5d4 f3d4 f8b4 d4c6 d7c6 d1d8 e8d8";
const PICKS = "pick:b7,g7 pick:b2,c2";

test("the Scotch trap, from the home page to a result and a rematch", async ({ you }) => {
  await you.open();
  await you.press("Play", "Start");
  await you.pick("b7 g7");
  await you.pick("b2 c2");
  await you.move(`${SCOTCH} g7h8`);
  await you.press("Queen");
  await you.sees("h8", "white queen");
  await you.reads(".report", "was White's imposter");
  await you.sees("d8", "in check");
  await you.press("Menu", "Resign", "Black resigns");
  await you.reads(".result", "White wins");
  await you.reads(".result", "White's imposters: b7 and g7 (now on h8).");
  await you.reads(".result", "Black's imposters: b2 and c2.");
  await you.press("Rematch");
  await you.reads(".curtain", "White alone may look");
  await expect(you.strip("black").locator(".score")).toHaveText("Score 1");
  await you.reload();
  await expect(you.strip("black")).toHaveClass(/near/);
});

test("two kicks win", async ({ you }) => {
  await you.openGame("among-us", PICKS);
  for (const [pawn, reply] of [["b2", "e7e5"], ["c2"]]) {
    await you.press("Vote kick");
    await you.tap(pawn);
    await you.reads("dialog", "never kick again");
    await you.press("Kick");
    await you.reads(".suspense", `Was the pawn on ${pawn} an imposter?`);
    await you.sees(pawn, "empty");
    if (reply) await you.move(reply);
  }
  await you.reads(".result", "Both of Black's imposters are dead.");
});

test("a false accusation loses, and a tap on your own pawn only reselects", async ({ you }) => {
  await you.openGame("among-us", PICKS);
  await you.tap("d1 e2");
  await you.sees("e2", "selected");
  await you.press("Accuse");
  await you.tap("e2 d1");
  await you.reads("dialog", "you lose the game at once");
  await you.press("Accuse");
  await you.reads(".result", "Black wins");
  await you.reads(".result", "White accused an innocent pawn.");
});

test("an innocent enemy pawn snaps back and costs no turn", async ({ you }) => {
  await you.openGame("among-us", `${PICKS} ${SCOTCH}`);
  await you.move("a7b8");
  await you.reads(".notice", "No imposter could go");
  await you.move("b7c8");
  await you.press("Close");
  await you.sees("c8", "black bishop");
  await you.move("f7f8");
  await you.press("Queen");
  await you.reads(".notice", "The pawn on f7 is not White's imposter.");
  await you.reads("[data-seat=white]", "Your move");
});

test("a tap that could capture a pawn or pick it up asks which", async ({ you }) => {
  await you.openGame("among-us", `${PICKS} e4 d5 Qh5 Qd6 Qh4 Qg3 hxg3 a6`);
  await you.tap("e4 d5");
  await you.press("Pick it up");
  await you.sees("d5", "selected");
  await you.tap("e4 d5");
  await you.press("Capture it");
  await you.sees("d5", "white pawn");
});

test("a king left in a secret check is captured in view", async ({ you }) => {
  await you.openGame("among-us", "pick:a7,f7 pick:b2,g2 e4 e5 Nf3 Qh4 Nxh4");
  await you.sees("e8", "in check");
  await you.move("b8c6");
  await you.reads(".banner", "White's imposter on f7 captures the king on e8!");
  await you.reads(".result", "Black's king was captured.");
});

test("an imposter promoted by its host dies", async ({ you }) => {
  await you.openGame("among-us", `${PICKS} b4 h6 b5 h5 b6 h4 bxa7 h3`);
  await you.move("a7b8");
  await you.press("Queen");
  await you.reads(".report", "It dies rather than promote");
  await you.sees("b8", "empty");
});

test("the overlay is open only while it is held", async ({ you, page }) => {
  await you.openGame("among-us", PICKS);
  const hide = () => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const close of [() => you.touch("touchCancel"), () => you.touch("touchEnd"), () => page.evaluate(hide)]) {
    await you.hold("black");
    await you.reads(".overlay", "For Black only");
    await you.reads(".overlay", "b2 and c2");
    await close();
    await expect(you.find(".overlay")).toHaveCount(0);
  }
});

test("a reload resumes every phase with the overlay shut", async ({ you, page }) => {
  await you.open("#new=among-us");
  await you.press("Nobody else is looking", "Pick for me");
  await you.reload();
  await you.reads(".curtain", "White alone may look");
  await you.press("Nobody else is looking", "Pick for me", "Done");
  await you.reload();
  await you.reads(".curtain", "Black alone may look");
  await you.pick("b2 c2");
  await you.move("e2e4");
  await you.peekButton("black").focus();
  await page.keyboard.press("Enter");
  await you.reads(".overlay", "b2 and c2");
  await you.reload();
  await you.sees("e4", "white pawn");
  await expect(you.find(".overlay")).toHaveCount(0);
  await you.press("Menu", "Offer a draw", "Agree a draw");
  await you.reload();
  await you.reads(".result", "A draw");
  expect(Object.keys(await you.saves())).toHaveLength(1);
});

test("twins that differ in their picks are alike", async ({ twins }) => {
  const prepare = (white, black) => async (player) => {
    await player.open("#new=among-us");
    await player.pick(white);
    await player.pick(black);
  };
  const players = await twins([prepare("b7 g7", "b2 c2"), prepare("a7 h7", "g2 h2")]);
  await expectAlike(players, "after the picks");
  await Promise.all(players.map((player) => player.move(SCOTCH)));
  await expectAlikeUnderEveryTap(players);
  await Promise.all(players.map((player) => player.press("Accuse")));
  await expectAlike(players, "while accusing");
});
