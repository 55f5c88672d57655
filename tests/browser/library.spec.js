import { readFileSync } from "node:fs";

import { recordOf } from "./support/player.js";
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
  await page.getByRole("textbox", { name: "Name" }).fill("Boxing Day");
  await you.press("Rename");
  await you.reads(".shelf h2", "Boxing Day");
  const saves = await you.saves();
  await you.press("Delete");
  await expect(you.find(".shelf li")).toHaveCount(1);
  await you.press("Undo delete");
  expect(await you.saves()).toEqual(saves);
  await you.press("Resume");
  await you.sees("e4", "white pawn");
  await page.goBack();
  await you.press("Review");
  await expect(you.find(".table")).toHaveAttribute("data-mode", "replay");
});

test("an export warns of secrets, holds no seed, and imports again", async ({ you, page }) => {
  await you.open("#library");
  await choose(you, file("a.txt", RUNNING), file("b.txt", FINISHED));
  await you.reads(".outcome", "Imported");
  await you.press("Export all");
  await you.reads("dialog", "holds every secret");
  const bundle = await downloaded(you, "Export");
  expect(bundle).not.toContain("seed");
  await page.evaluate(() => localStorage.clear());
  await choose(you, file("library.json", bundle));
  await expect(you.find(".shelf li")).toHaveCount(2);
  await you.reads(".shelf", "The players win");
});

test("records arrive by paste, by drop and as a word processor saves them", async ({ you, page }) => {
  await you.open("#library");
  await you.press("Paste");
  await you.find("textarea").fill(RUNNING);
  await you.press("Import");
  await page.evaluate((record) => {
    const [dropped, pasted] = [new DataTransfer(), new DataTransfer()];
    dropped.items.add(new File([record], "dropped.txt"));
    pasted.setData("text", `${location.origin}/#record=${encodeURIComponent(record)}`);
    dispatchEvent(new DragEvent("drop", { dataTransfer: dropped }));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData: pasted }));
  }, FINISHED);
  await choose(you, file("notepad.txt", Buffer.from("\ufeffOur game\r\n[Game “among-us”]\r\nPICK:G7,B7 pick:b2,c2 1.e2-e4\u00a01...e5", "utf16le")));
  await expect(you.find(".shelf li")).toHaveCount(4);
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

test("a backup leaves out a save that would not import, and says so", async ({ you, page }) => {
  await you.openGame("hell", "lair:e4 resign:white");
  const [save] = Object.values(await you.saves());
  await page.evaluate((text) => localStorage.setItem("oddboard.game.bad", `${text} e2e4`), save);
  await you.open("#library");
  expect(JSON.parse(await downloaded(you, "Export all")).games).toHaveLength(1);
  await you.reads(".outcome", "leaves out 1 save");
});
