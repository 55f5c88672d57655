import { expect, test } from "./support/test.js";

/** What a learner does in a game's first lesson and in its last: a move, a square, a [card], or a button. The model's tests play them all. */
const LESSONS = {
  "among-us": { count: 6, first: "a7, h7, Done", last: "Accuse, h3, h1, Accuse" },
  hell: { count: 6, first: "e2d3, g8f6, d1e2, g7g8", last: "f3d1, d1e1" },
  kingdom: { count: 8, first: "d4", last: "[Raise a pawn], Pay and place, f2" },
};

function perform(you, step) {
  if (/^([a-h]\d){2}$/.test(step)) return you.move(step);
  if (/^[a-h]\d$/.test(step)) return you.tap(step);
  return step.startsWith("[") ? you.chooseCard("white", step.slice(1, -1)) : you.press(step);
}

for (const [game, { count, first, last }] of Object.entries(LESSONS)) {
  test(`the lessons of ${game} lead from one to the next and on to a game, and save nothing`, async ({ you }) => {
    await you.open(`#learn=${game}`);
    for (const step of first.split(", ")) await perform(you, step);
    await you.press("Next lesson");
    await you.reads(".coach", `2 of ${count}`);
    await you.open(`#learn=${game}&lesson=${count}`);
    await you.reads(".coach", `${count} of ${count}`);
    for (const step of last.split(", ")) await perform(you, step);
    await you.press("Play a game");
    await expect(you.control("Start")).toBeVisible();
    expect(await you.saves()).toEqual({});
  });

  test(`the rules of ${game} open over the table, with live diagrams`, async ({ you, page }) => {
    await you.open(`#new=${game}`);
    await you.press("Rules");
    await page.getByText("All the rules, advice and rulings").tap();
    for (const heading of ["Advice", "Rulings", "Credit"]) await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    for (const diagram of await you.find(".diagram").all()) {
      const before = await diagram.innerHTML();
      await diagram.getByRole("button").tap();
      await expect.poll(() => diagram.innerHTML()).not.toBe(before);
    }
    await you.press("Close");
    await expect(you.find(".table")).toBeVisible();
  });
}

test("a lesson refuses another move", async ({ you }) => {
  await you.open("#learn=hell");
  await you.move("b1c3");
  await you.reads(".notice", "follow the lesson's words");
  await you.sees("b1", "white knight");
});
