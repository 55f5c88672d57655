import { expect, test } from "./support/test.js";

/** What a learner does in each lesson: a move, a square, a [card], or a button. */
const LESSONS = {
  "among-us": [
    "a7, h7, Done",
    "f3h4, b7c8, Queen",
    "d4c6, d1d8, g7h8, Queen",
    "f3h4",
    "Vote kick, a3, Kick",
    "Accuse, h3, h1, Accuse",
  ],
  hell: ["e2d3, g8f6, d1e2, g7g8", "g2f3, g8f6", "d3e4, f6e4", "e2g2, d7c6", "f5e3, Move anyway", "f3d1, d1e1"],
  kingdom: [
    "d4",
    "g1f3",
    "[Raise a knight], Pay and place, b1",
    "[ace of hearts], Roll, e2e6, e6f7",
    "[jack of clubs], e4e5",
    "[queen of hearts], Play it, g2g3, d8h4",
    "[king of spades], c6",
    "[Raise a pawn], Pay and place, f2",
  ],
};

function perform(you, step) {
  if (/^([a-h]\d){2}$/.test(step)) return you.move(step);
  if (/^[a-h]\d$/.test(step)) return you.tap(step);
  return step.startsWith("[") ? you.chooseCard("white", step.slice(1, -1)) : you.press(step);
}

for (const [game, lessons] of Object.entries(LESSONS)) {
  test(`every lesson of ${game} plays through, and saves nothing`, async ({ you }) => {
    await you.open(`#learn=${game}`);
    for (const [index, steps] of lessons.entries()) {
      await you.reads(".coach", `${index + 1} of ${lessons.length}`);
      for (const step of steps.split(", ")) await perform(you, step);
      await you.press(index + 1 < lessons.length ? "Next lesson" : "Play a game");
    }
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
