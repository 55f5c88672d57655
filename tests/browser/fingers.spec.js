// Double taps, and more than one finger.

import { dealt, recordOf } from "./support/player.js";
import { expect, test } from "./support/test.js";

const PICKS = "pick:b7,g7 pick:b2,c2";

/** The taps carry their own times, so a busy machine does not part them. */
async function doubleTap(you, target, gap) {
  const point = await you.centreOf(target);
  const start = Date.now() / 1000;
  for (const at of [0, gap]) {
    await you.touchAt(start + at / 1000, "touchStart", point);
    await you.touchAt(start + (at + 20) / 1000, "touchEnd");
    await you.page.waitForTimeout(gap);
  }
}

for (const gap of [60, 300]) {
  test(`a second tap after ${gap} ms confirms no accusation, and a deliberate one does`, async ({ you }) => {
    await you.openGame("among-us", `${PICKS} e4 e5 Qf3 a6 Nc3 a5`);
    await you.press("Accuse");
    await you.tap("e4");
    await doubleTap(you, you.square("f3"), gap);
    await you.reads("dialog", "Accuse the pawn on e4?");
    await you.page.waitForTimeout(450);
    await you.press("Accuse");
    await you.reads(".result", "accused an innocent pawn");
  });
}

test("a second tap deletes no second game, places no tower and shuts no menu", async ({ you }) => {
  await you.open("#library");
  const files = ["e4", "d4", "c4"].map((lair) => ({ name: `${lair}.txt`, mimeType: "text/plain", buffer: Buffer.from(recordOf("hell", `lair:${lair}`)) }));
  await you.find("input[type=file]").setInputFiles(files);
  await expect(you.find(".shelf li")).toHaveCount(3);
  await doubleTap(you, you.control("Delete").first(), 150);
  expect(Object.keys(await you.saves())).toHaveLength(2);

  await you.open("#setup=kingdom");
  await doubleTap(you, you.control("Start"), 250);
  await expect(you.find(".table")).toHaveAttribute("data-ply", "0");
  expect(Object.keys(await you.saves())).toHaveLength(3);
  await doubleTap(you, you.control("Menu"), 150);
  await expect(you.control("Flip the board")).toBeVisible();
});

test("quick taps on one control all count", async ({ you }) => {
  await you.openGame("among-us", `${PICKS} e4 resign:white`, "&replay=1");
  await doubleTap(you, you.control("Next"), 60);
  await expect(you.find(".table")).toHaveAttribute("data-ply", "2");
});

for (const [place, rest] of Object.entries({
  "the panel": (you) => you.find(".notes"),
  "one of the mover's men": (you) => you.square("a2"),
  "the other player's reveal button": (you) => you.peekButton("black"),
})) {
  test(`taps, drags and buttons work while a finger rests on ${place}`, async ({ you }) => {
    await you.openGame("among-us", `${PICKS} e4 e5 Nf3 Qh4 Nxh4 Nc6`);
    const resting = { ...(await you.centreOf(rest(you))), id: 0 };
    const second = async (...targets) => {
      const points = await Promise.all(targets.map(async (target) => ({ ...(await you.centreOf(target)), id: 1 })));
      for (const [index, point] of points.entries()) await you.touch(index ? "touchMove" : "touchStart", resting, point);
      await you.touch("touchEnd", points.at(-1));
    };
    await you.touch("touchStart", resting);
    await second(you.square("d2"));
    await second(you.square("d3"));
    await you.sees("d3", "white pawn");
    await second(you.square("a7"), you.square("a6"), you.square("a5"));
    await you.sees("a5", "black pawn");
    await second(you.square("b7"), you.square("b8"), you.square("c8"));
    await second(you.control("Queen"));
    await you.sees("c8", "white queen");
  });
}

test("a hand that is held shuts on release, and one that is tapped stays open", async ({ you, page }) => {
  await you.openGame("kingdom", dealt("AH JC QH KS 2C 2D 2H 2S"));
  await you.hold("white");
  await expect(you.find(".overlay")).toBeVisible();
  await page.waitForTimeout(700);
  await you.touch("touchEnd");
  await expect(you.find(".overlay")).toHaveCount(0);
  await you.peekButton("white").tap();
  await expect(you.control("Hide")).toBeVisible();
});

test("a field takes the focus while a finger rests", async ({ you, page }) => {
  await you.openGame("hell", "lair:e4");
  await you.open("#library");
  const [resting, field] = [{ x: 810, y: 20, id: 0 }, { ...(await you.centreOf(page.getByLabel("Search"))), id: 1 }];
  await you.touch("touchStart", resting);
  await you.touch("touchStart", resting, field);
  await you.touch("touchEnd", field);
  await expect(page.getByLabel("Search")).toBeFocused();
});
