import { dealt } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { expectAlike, expectAlikeUnderEveryTap } from "./support/twins.js";

const RICH = dealt("10H 10S JD 4C 2C 2D 2H 2S");
const POWERFUL = dealt("AH JC QH KS 2C 2D 2H 2S");
const KNIGHT_LOST = "b1c3 d7d5 c3e4 d5e4";

test("no card of a large hand covers another, or its own words", async ({ you, page }) => {
  await you.openGame("kingdom", '[FEN "4k3/8/8/8/8/8/8/4K3 w"] [WhiteTowers "a3"] [BlackTowers "a6"] [WhiteHand "AH JC QH KS 2C 3D 4H 5S"] [BlackHand "9C"]');
  await you.peekButton("white").tap();
  for (const [width, height] of [[390, 844], [360, 780], [320, 568], [844, 390]]) {
    await page.setViewportSize({ width, height });
    const spill = await you.find(".hand .card").evaluateAll((cards) => cards.map((card) => card.scrollHeight - card.clientHeight));
    expect(spill, `${width}x${height}`).toEqual(Array(8).fill(0));
  }
});

test("towers are placed by tap or by the shortcut, and cards are dealt", async ({ you }) => {
  await you.open("#setup=kingdom");
  await you.press("Start");
  await you.tap("c6 f3 f3");
  await you.sees("c6", "Black's tower");
  await you.reads(".notice", /tower/i);
  await you.press("Place for us");
  await you.reads("[data-seat=black]", "4 cards");
  await you.reads(".particulars", "Deck: 44");
  await you.move("g1f3");
  await you.sees("f3", "white knight, White's tower");
  await you.reads("[data-seat=white]", "5 cards");
  await expect(you.find(".index")).toHaveCount(0);
});

test("a raise proposes its payment, which can be changed", async ({ you }) => {
  await you.openGame("kingdom", `${RICH} ${KNIGHT_LOST}`);
  await you.chooseCard("white", "Raise a knight");
  await you.reads(".overlay", "pay 30: exact");
  await you.press(/the 10 of hearts/);
  await you.reads(".overlay", "10 short");
  await expect(you.control("Pay and place")).toBeDisabled();
  await you.press(/the 10 of hearts/, /the 4 of clubs/);
  await you.reads(".overlay", "4 wasted");
  await you.press("Pay and place");
  await you.sees("b1", "can be chosen");
  await you.tap("b1");
  await you.sees("b1", "white knight");
  await you.reads(".pile", "Discards: 4");
});

test("a spade, a heart and a club in one turn", async ({ you }) => {
  await you.openGame("kingdom", `${POWERFUL} e2e4 e7e5`);
  await you.chooseCard("white", "king of spades");
  await you.press("Cancel");
  await you.reads(".pile", "Discards: 0");
  await you.chooseCard("white", "king of spades");
  await you.tap("c6");
  await expect(you.square("c6")).toHaveAttribute("aria-label", "c6, empty");
  await you.chooseCard("white", "queen of hearts");
  await you.press("Play it");
  await expect(you.find(".steps li")).toHaveText(["Your move", "Move one of Black's men"]);
  await you.chooseCard("white", "jack of clubs");
  await you.move("e4e5 d8f6");
  await you.sees("e5", "white pawn");
  await you.sees("f6", "black queen");
  await you.reads("[data-seat=black]", "Your move");
});

test("a reload between the Ace and the advance does not reroll", async ({ you, page }) => {
  await you.openGame("kingdom", POWERFUL);
  await you.chooseCard("white", "ace of hearts");
  await you.press("Roll");
  await you.reads("[data-seat=white]", "Advance a pawn");
  const [rolled, [[key, save]]] = [await you.savedActions(), Object.entries(await you.saves())];
  await you.reload();
  await you.reads(".die", rolled.at(-1));
  for (let again = 0; again < 3; again++) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, save.replace(/\sroll:\d/, "")]);
    await you.reload();
    await expect.poll(() => you.savedActions()).toBe(rolled);
  }
  await you.move("e2e3 d2d4");
  await you.reads("[data-seat=black]", "Your move");
});

test("a card escapes one mate, and the next is final", async ({ you }) => {
  await you.openGame("kingdom", `${dealt("10H 3C 3D 3H 2C 2D 2H 2S")} f2f4 e7e5 g2g4 e5f4 a2a4 d8h4`);
  await you.reads("[data-seat=white]", "Only a card can save you");
  await you.chooseCard("white", "Raise a pawn");
  await you.press("Pay and place");
  await you.tap("f2");
  await you.move("a4a5 f8c5 b2b3 h4f2");
  await you.reads(".result", "Black wins");
  await you.reads(".result", "Checkmate");
});

test("an underpayment or a card that is not held changes nothing", async ({ you, page }) => {
  await you.prefer("typing=1");
  await you.openGame("kingdom", `${RICH} ${KNIGHT_LOST}`);
  const before = await you.savedActions();
  for (const [typed, reason] of [["raise:Nb1:10H,10S", /30/], ["raise:Nb1:10H,10S,10C", /10C|10 of clubs/], ["ace", /Ace/i]]) {
    await page.getByLabel("Type a move").fill(typed);
    await page.keyboard.press("Enter");
    await you.reads(".notice", reason);
  }
  expect(await you.savedActions()).toBe(before);
});

test("a hoard fits a phone, with a fresh card marked", async ({ you, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const deck = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  // Knights shuttle, White's between two of its towers.
  const draws = deck.slice(8, 51).map((card, turn) => `${["f3d4", "d4f3"][turn % 2]} card:${card} ${["g8f6", "f6g8"][turn % 2]}`);
  const towers = "tower:a6 tower:f3 tower:h6 tower:d4 tower:c6 tower:h3 tower:b5 tower:b4";
  const deal = deck.slice(0, 8).map((card) => `card:${card}`);
  await you.openGame("kingdom", `${towers} ${deal.join(" ")} g1f3 card:AS e7e6 ${draws.slice(0, -1).join(" ")} ace roll:1 h2h3 card:AH`);
  await you.peekButton("white").tap();
  await expect(you.find(".overlay .card")).toHaveCount(47);
  await expect(you.control(/ace of hearts/)).toContainText("Next turn");
  await expect(you.find(".overlay")).toBeInViewport({ ratio: 1 });
});

test("open hands lie face up", async ({ you }) => {
  await you.openGame("kingdom", `[Hands "open"] ${RICH}`);
  await expect(you.strip("white").getByRole("img", { name: "the jack of diamonds" })).toBeVisible();
  await expect(you.strip("black").getByRole("img", { name: "the 2 of clubs" })).toBeVisible();
});

test("twins that differ in their deal are alike", async ({ twins }) => {
  const prepare = (deal) => (player) => player.openGame("kingdom", `${deal} ${KNIGHT_LOST}`);
  const players = await twins([prepare(RICH), prepare(dealt("AH JC QH KS 9C 9D AS KH"))]);
  await expectAlikeUnderEveryTap(players);
  await players[0].chooseCard("white", "Raise a knight");
  await players[1].peekButton("white").tap();
  await Promise.all(players.map((player) => player.press("Hide")));
  await expectAlike(players, "after a look at the cards");
});
