import { readFileSync } from "node:fs";

import { backupOf } from "./support/libraries.js";
import { Player, recordOf } from "./support/player.js";
import { expect, test } from "./support/test.js";

const RUNNING = recordOf("among-us", "pick:b7,g7 pick:b2,c2 e4");
const FINISHED = recordOf("hell", "lair:e4 b1c3 g8f6 e2d3 a7b6 d3e4 f6e4");
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function choose(you, ...files) {
  await you.find("input[type=file]").setInputFiles(files);
}

async function downloaded(you, ...presses) {
  const [download] = await Promise.all([you.page.waitForEvent("download"), you.press(...presses)]);
  return readFileSync(await download.path(), "utf8");
}

test("games are resumed, reviewed, renamed, deleted and restored", async ({ you, page }) => {
  await you.open("#library");
  await choose(you, file("a.txt", RUNNING), file("b.txt", FINISHED));
  await you.reads(".outcome", "Imported 2 games.");
  await you.press("Rename");
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await page.keyboard.type("Boxing Day\n");
  await you.reads(".shelf h2", "Boxing Day");
  const saves = await you.saves();
  await you.press("Delete");
  await expect(you.find(".shelf li")).toHaveCount(1);
  await you.press("Undo delete");
  expect(await you.saves()).toEqual(saves);
  await you.press("Resume");
  await you.sees("e4", "white pawn");
  await page.goBack();
  await you.press("Replay");
  await expect(you.find(".table")).toHaveAttribute("data-mode", "replay");
  await page.goBack();
  await you.press("Review");
  await expect(you.find(".review .chances")).toBeVisible();
});

test("an export warns of secrets, and gives an empty browser the same saves", async ({ you, page }) => {
  await you.open("#library");
  await choose(you, file("a.txt", RUNNING), file("b.txt", FINISHED));
  await you.reads(".outcome", "Imported");
  await you.press("Export all");
  await you.reads("dialog", "holds every secret");
  const bundle = await downloaded(you, "Export");
  const saves = await you.saves();
  await page.evaluate(() => localStorage.clear());
  await you.reload();
  await choose(you, file("library.json", bundle));
  await expect(you.find(".shelf li")).toHaveCount(2);
  expect(await you.saves()).toEqual(saves);
});

test("records arrive by paste, by drop and as a word processor saves them", async ({ you, page }) => {
  await you.open("#library");
  await you.press("Paste");
  await you.find("textarea").fill(RUNNING);
  await you.find("textarea").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(you.find("textarea"), "a selection that ends outside the dialog leaves it open").toHaveValue(RUNNING);
  await you.press("Import");
  await you.reads(".outcome", "Imported 1 game.");
  await you.press("Paste");
  await page.mouse.click(2, 2);
  await expect(you.find("dialog")).toHaveCount(0);
  await page.evaluate((records) => {
    const [dropped, dragged, pasted] = records.map(() => new DataTransfer());
    dropped.items.add(new File([records[0]], "dropped.txt"));
    dragged.setData("text", records[1]);
    pasted.setData("text", `Try ${location.host}/#record=${encodeURIComponent(records[2])}, it is good.`);
    for (const dataTransfer of [dropped, dragged]) dispatchEvent(new DragEvent("drop", { dataTransfer }));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData: pasted }));
  }, ["a4", "b4", "c4"].map((lair) => recordOf("hell", `lair:${lair}`)));
  await choose(you, file("notepad.txt", Buffer.from("\ufeffOur game\r\n[Game “among-us”]\r\nPICK:G7,B7 pick:b2,d2 1.e2-e4\u00a01...e5", "utf16le")));
  await expect(you.find(".shelf li")).toHaveCount(5);
});

test("a bad file names its cause and leaves the library as it was", async ({ you }) => {
  await you.open("#library");
  for (const [bad, cause] of [
    [file("typo.txt", `${RUNNING} e7e4`), 'typo.txt: action 4, "e7e4"'],
    [file("huge.txt", RUNNING + " ".repeat(1 << 20)), "limit of 1 MB"],
    [file("photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0]), "not plain text"],
    [file("empty.txt", ""), "empty.txt: "],
    [file("cut.json", '{"oddboard-library":1,"games":["[Ga'), "cut short"],
    [file("future.json", '{"oddboard-library":2}'), "newer release"],
  ]) {
    await choose(you, file("good.txt", FINISHED), bad);
    await you.reads(".outcome", cause);
    expect(await you.saves()).toEqual({});
  }
});

test("games are found, selected, exported and deleted together", async ({ you, page }) => {
  await you.open("#library");
  await choose(you, backupOf(40, 4), file("a.txt", RUNNING));
  await page.getByRole("combobox", { name: "Game" }).selectOption("hell");
  await page.getByLabel("State").selectOption("Finished");
  await page.getByLabel("Search").fill("game 2");
  await you.reads(".tally", "9 of 41 games");
  await you.press("Select", "Select all");
  await page.getByRole("checkbox", { name: "Game 32" }).tap();
  expect(JSON.parse(await downloaded(you, "Export")).games).toHaveLength(8);
  await you.press("Delete", "Delete");
  await expect(you.find(".shelf h2")).toHaveText(["Game 32"]);
});

test("the Undo bar is in sight and moves no row, and no title breaks the page", async ({ you, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await you.open("#library");
  await choose(you, backupOf(9, 4, (record) => record.replace("Game 8", "W".repeat(900_000))));
  await you.press("Dismiss");
  const [first, bin] = [you.find(".shelf li").first(), you.control("Delete").nth(1)];
  await bin.scrollIntoViewIfNeeded();
  const box = await first.boundingBox();
  expect(box.height < 200 && box.width < 320).toBe(true);
  await bin.tap();
  await expect(you.control("Undo delete")).toBeInViewport();
  expect(await first.boundingBox()).toEqual(box);
});

/** Runs in the page: long work waits between its slices until `window.release()`. */
function holdWork() {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message) {
    window.release = () => post.call(this, message);
  };
  for (const clock of [Date, performance]) {
    let time = clock.now();
    clock.now = () => (time += 10);
  }
}

for (const way of ["Cancel", "Home"]) {
  test(`an import shows its progress, and ${way} takes it back`, async ({ you, page }) => {
    await you.open("#library");
    await page.evaluate(holdWork);
    await choose(you, backupOf(20, 4));
    await page.waitForFunction(() => localStorage.length > 0 || void window.release?.());
    await expect(page.getByRole("progressbar", { name: "Saving the games…" })).toBeVisible();
    await you.press(way);
    await expect.poll(() => you.saves()).toEqual({});
  });
}

test("another tab's library follows an import", async ({ you, context, site }) => {
  const other = new Player(await context.newPage(), site);
  await other.open("#library");
  await you.open("#library");
  await choose(you, backupOf(100, 4));
  await other.reads(".tally", "100 games");
  await other.reads(".shelf h2", "Game 99");
});
