import jsQR from "jsqr";
import { PNG } from "pngjs";

import { dealt } from "./support/player.js";
import { download, share, textIn } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

const RUNNING = "pick:b7,g7 pick:b2,c2 e4 e5 Nf3 Qh4 Nxh4 Nc6";
const FINISHED = `${RUNNING} b7c8q resign:black`;

test("a replay steps by button, key and slider, from each viewpoint", async ({ you, page }) => {
  const [table, masks] = [you.find(".table"), you.find('[data-square][aria-label*="imposter"]')];
  await you.openGame("among-us", FINISHED);
  await you.press("Replay", "Next");
  await page.keyboard.press("ArrowRight");
  await expect(table).toHaveAttribute("data-ply", "4");
  await page.getByRole("slider").fill("5");
  await you.sees("f3", "white knight");
  for (const [viewpoint, count] of [["None", 0], ["White", 2], ["All", 4], ["Black", 2]]) {
    await you.press(viewpoint);
    await expect(masks).toHaveCount(count);
  }
  await you.sees("b2", "Black's imposter");
  await expect(you.find(".chart li")).toHaveCount(16);
  await you.press("Next turning point");
  await expect(table).toHaveAttribute("data-ply", "7");
  await you.press("Play from here", "Start");
  await you.move("d7d6");
  expect(Object.keys(await you.saves())).toHaveLength(2);
});

test("the other games have turning points too", async ({ you }) => {
  await you.openGame("hell", "lair:d4 b1c3 resign:white", "&replay=1");
  await you.press("Next turning point");
  await you.reads(".turning-point", "White dug on c3, right next to the lair on d4.");
  await you.openGame("kingdom", `${dealt("QH 3C 3D 3H 2C 2D 2H 2S")} e2e4 resign:white`, "&replay=1");
  await you.press("Next turning point");
  await you.reads(".turning-point", "White held back the queen of hearts.");
});

test("a running game's link is given only after a warning, and its QR code scans", async ({ you, page }) => {
  await you.openGame("among-us", RUNNING);
  await you.move("a2a3");
  await you.press("Menu", "Share");
  await you.reads("dialog", "holds every secret");
  await expect(you.find("textarea, .qr")).toHaveCount(0);
  await you.press("Share it with its secrets");
  await you.reads("dialog", "local address");
  const link = await you.find("textarea").inputValue();
  expect(link).not.toMatch(/pick|b7/);
  const { data, width, height } = PNG.sync.read(await you.find(".qr").screenshot());
  expect(jsQR(data, width, height).data).toBe(link);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await you.press("Copy the link");
  await you.reads("dialog [role=status]", "Copied.");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(async () => Object.keys(await you.saves()).length).toBe(2);
  await you.sees("h4", "white knight");
  await you.move("d7d5");
  await page.goto("about:blank");
  await page.goto(`${link.replaceAll("_", "\\_")}), see you`);
  await you.sees("d5", "black pawn");
  expect(Object.keys(await you.saves())).toHaveLength(2);
});

test("a picture, its move list and a GIF hold no secret", async ({ you }) => {
  const exports = [];
  for (const picks of ["pick:b7,g7 pick:b2,c2", "pick:a7,h7 pick:g2,h2"]) {
    await you.openGame("among-us", `${picks} e4 e5`);
    await share(you, "Picture");
    const stills = [await textIn(you, "Public moves").inputValue(), await download(you, "Save SVG"), await download(you, "Save PNG")];
    await you.press("Animated GIF");
    exports.push([...stills, await download(you, "Save GIF")]);
  }
  expect(exports[0]).toEqual(exports[1]);
  const [moves, svg, png] = exports[0];
  expect(moves).toContain("e4, e5");
  expect(svg.bytes.toString()).toContain(`href="${you.url}#setup=among-us"`);
  expect(PNG.sync.read(png.bytes)).toMatchObject({ width: 800, height: Number(/height="(\d+)"/.exec(svg.bytes)[1]) });
});

test("markup in names and comments stays text in the page, the snippet and the exports", async ({ you, page }) => {
  const [name, comment] = [`"><img src=x>&amp;'`, `</p><script>alert(1)</script> } \\ "quoted"`];
  await you.openGame("among-us", `[White "${name.replace('"', '\\"')}"] ${FINISHED}`, "&replay=1&ply=3");
  await you.press("Comment");
  await you.find("textarea").fill(comment);
  await you.press("Done");
  await expect(you.find(".comment")).toHaveText(comment);
  await expect(you.strip("white").locator(".name")).toHaveText(name);
  await you.press("Menu", "Share");
  const record = await download(you, "Save the record");
  expect(record.name).toMatch(/^[\w-]+\.txt$/);
  await you.press("Picture");
  const parse = ([text, type]) => {
    const parsed = new DOMParser().parseFromString(text, type);
    return [parsed.querySelectorAll("img, parsererror").length, (parsed.querySelector("[title]")?.title ?? parsed.querySelector("title").textContent)];
  };
  const expected = [0, `Among Us Chess: ${name} against Black`];
  expect(await page.evaluate(parse, [(await download(you, "Save SVG")).bytes.toString(), "image/svg+xml"])).toEqual([0, comment]);
  await you.press("Embed");
  for (const form of ["Bare iframe", "Script, sizes itself"]) {
    await you.press(form);
    expect(await page.evaluate(parse, [await you.find("textarea").inputValue(), "text/html"])).toEqual(expected);
  }
  await expect(page.frameLocator(".preview").locator(".comment")).toHaveText(comment);
  await you.open(`#record=${encodeURIComponent(record.bytes.toString())}&replay=1&ply=3`);
  await expect(you.find(".comment")).toHaveText(comment);
  await expect(you.find("img")).toHaveCount(0);
});
