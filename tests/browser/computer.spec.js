import { expect, test } from "./support/test.js";

const PICKS = "pick:b7,g7 pick:b2,c2";
const atPly = (you, ply) => expect(you.find(".table")).toHaveAttribute("data-ply", String(ply));

test("the computer picks and moves in a worker, and your own imposters stay on show", async ({ you, page }) => {
  await you.open("#setup=among-us");
  await page.getByRole("group", { name: "White" }).getByText("Hard").tap();
  await you.press("Start");
  await you.reads("[data-seat=black]", "Pick two pawns");
  await you.tap("a2 h2");
  await you.press("Done");
  await atPly(you, 3);
  expect(page.workers()).toHaveLength(1);
  await expect(you.find('[aria-label*="Black\'s imposter"]')).toHaveCount(2);
  await expect(you.find('[aria-label*="White\'s imposter"]')).toHaveCount(0);
  await expect(you.peekButton("white")).toHaveCount(0);
});

test("the computer takes every seat of Hell and of Kingdom", async ({ you }) => {
  const plies = async () => Number(await you.find(".table").getAttribute("data-ply"));
  await you.openGame("hell", '[Converts "on"] [Ambush "barred"] lair:f3 e2f3', "&white=easy&black=easy&hell=easy");
  await expect.poll(plies).toBeGreaterThan(5);
  await you.openGame("kingdom", "tower:a6 tower:f3 tower:h6 tower:a3 tower:c6 tower:h3 tower:b5", "&white=easy&black=easy");
  await expect.poll(plies).toBeGreaterThan(17);
});

test("the computer declines a draw at the start, and takes one when it is losing", async ({ you }) => {
  await you.openGame("among-us", PICKS, "&black=easy");
  await you.press("Menu", "Offer a draw", "Offer the draw");
  await you.reads(".notice", "The computer declines the draw.");
  await you.openGame("among-us", `${PICKS} e4 e5 Nf3 Qh4`, "&black=easy");
  await you.press("Menu", "Offer a draw", "Offer the draw");
  await you.reads(".result", "A draw");
});

test("a takeback or a reload while it thinks strands nothing", async ({ you }) => {
  await you.openGame("among-us", PICKS, "&black=hard");
  await you.move("e2e4");
  await you.press("Take back");
  await you.move("d2d4");
  await you.reload();
  await atPly(you, 4);
  expect(await you.savedActions()).toContain(`${PICKS} d2d4 `);
});

for (const [fault, breakWorkers] of Object.entries({
  "cannot start": () => (window.Worker = undefined),
  "never answers": () => (Worker.prototype.postMessage = () => {}),
})) {
  test(`the game goes on when the worker ${fault}`, async ({ you, page }) => {
    await page.addInitScript(breakWorkers);
    await you.openGame("among-us", PICKS, "&black=hard");
    await you.move("e2e4");
    await atPly(you, 4);
  });
}

test("a hint is private between two people, and on the board otherwise", async ({ you }) => {
  const hangingQueen = `${PICKS} e4 e5 Nf3 Qh4`;
  await you.openGame("among-us", hangingQueen);
  await you.press("Hint");
  await you.reads(".notice", "to see the hint");
  await expect(you.find(".arrows path")).toHaveCount(0);
  await expect(you.find("#app")).not.toContainText("f3 to h4");
  await you.hold("white");
  await you.reads(".overlay", "Hint: f3 to h4.");
  await you.touch("touchEnd");
  await you.openGame("among-us", hangingQueen, "&black=easy");
  await you.press("Hint");
  await you.reads(".notice", "Hint: f3 to h4.");
  await expect(you.find(".arrows path")).toHaveCount(1);
});
