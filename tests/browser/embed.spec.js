import { readFileSync } from "node:fs";
import { join } from "node:path";

import { bringIntoSight, test } from "./support/blog.js";
import { DIST, serve } from "./support/browser.js";
import { Player, recordOf } from "./support/player.js";
import { seeded } from "./support/random.js";
import { expect } from "./support/test.js";

const PICKED = recordOf("among-us", "pick:b7,g7 pick:b2,c2");

const element = (site, attributes = "") => `<script src="${site}embed.js"></script><odd-board ${attributes}></odd-board>`;
const call = (page, method, argument) =>
  page.evaluate(([method, argument]) => document.querySelector("odd-board")[method](argument).catch((error) => error.message), [method, argument]);

for (const colorScheme of ["light", "dark"]) {
  test(`the example blog shows its boards and pictures on another site, 320 px wide and ${colorScheme}`, async ({ blog, page, site }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme });
    const frame = await blog(readFileSync(join(DIST, "examples/blog.html"), "utf8").replaceAll('"../', `"${site}`));
    const [study, ambush, bare] = ["#study iframe", "#ambush iframe", "#bare"].map(frame);
    await study.reads(".comment", "So far, ordinary chess.");
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY, document.documentElement.scrollWidth])).toEqual(["BODY", 0, 320]);
    await expect(study.find('[aria-label*="imposter"]')).toHaveCount(0);
    await bringIntoSight(study);
    await study.press("bxc6!");
    await study.reads(".comment", "This keeps the queens on");
    await page.getByText("Show the answer").tap();
    for (const alt of [/Green arrow from d3 to e4/, /five cards/, /raise a rook/]) {
      const picture = page.getByRole("img", { name: alt });
      await picture.scrollIntoViewIfNeeded();
      await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    }
    await page.getByRole("button", { name: "Take it for me" }).tap();
    await expect(page.locator("#heard")).toContainText("The Adversary wakes on e4");
    await bringIntoSight(ambush);
    await ambush.move("f6e4");
    await ambush.reads(".result", "The players win");
    await page.locator("#bare").scrollIntoViewIfNeeded();
    await bare.reads("[data-seat=white]", "Place tower 1 of 4");
    await study.sees("c6", "black pawn");
  });
}

test("a call is rejected if its board leaves the page before it is ready", async ({ blog, page, site }) => {
  await blog(element(site));
  const outcome = page.evaluate(() => {
    const board = document.body.appendChild(document.createElement("odd-board"));
    const call = board.view();
    board.remove();
    return call.catch((error) => error.message);
  });
  expect(await outcome).toBe("the board left the page");
});

test("an embed leaves the reader's games alone, stays silent, and carries its game to full screen", async ({ you, page, context }) => {
  await you.openGame("hell", "lair:e4");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await page.addInitScript(() => (OscillatorNode.prototype.start = () => reportError(new Error("a sound"))));
  await you.openGame("among-us", "pick:b7,g7 pick:b2,c2", "&embed=1");
  await you.move("e2e4 e7e5");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
  const [opened] = await Promise.all([context.waitForEvent("page"), you.press("Full screen")]);
  await new Player(opened).sees("e5", "black pawn");
});

const STRICT = `<meta http-equiv="Content-Security-Policy" content="style-src 'none'">`;
const SIZES = [[280, 720], [320, 720], [480, 880], [700, 609], [960, 660]];
const PARENTS = {
  block: "",
  flex: "display:flex",
  "centred column": "display:flex;flex-direction:column;align-items:center",
  grid: "display:grid",
  "centred grid": "display:grid;place-items:center",
};

for (const host of ["an ordinary page", "a page with a strict style policy", "a browser without constructed sheets", "both"]) {
  test(`the element fills any parent, in ${host}`, async ({ blog, page, site, faults }) => {
    const [isStrict, isOld] = [/strict|both/.test(host), /without|both/.test(host)];
    if (isOld) await page.addInitScript(() => delete ShadowRoot.prototype.adoptedStyleSheets);
    await blog(`${isStrict ? STRICT : ""}<div>${element(site, 'new="hell"')}</div>`);
    const [parent, frame] = [page.locator("body > div"), page.locator("iframe")];
    for (const [name, style] of Object.entries(PARENTS)) {
      for (const [width, height] of SIZES) {
        await parent.evaluate((div, style) => (div.style.cssText = style), `${style};width:${width}px`);
        await expect.poll(() => frame.boundingBox(), `${name}, ${width} px`).toMatchObject({ x: expect.closeTo(8), width: expect.closeTo(width), height: expect.closeTo(height) });
      }
    }
    if (isStrict && isOld) expect(faults.splice(0).join()).toContain("inline style");
  });
}

for (const [screen, column] of [[390, 360], [1180, 700]]) {
  test(`both snippets show a replay's tools in a ${column} px column`, async ({ you, blog, page }) => {
    await you.openGame("among-us", "pick:b7,g7 pick:b2,c2 e4 e5 resign:white");
    await you.press("Share", "Embed");
    const snippets = [await you.find("textarea").inputValue()];
    await you.press("Script, sizes itself");
    snippets.push(await you.find("textarea").inputValue());
    await page.setViewportSize({ width: screen, height: 820 });
    for (const snippet of snippets) {
      const board = (await blog(`<div style="width:${column}px">${snippet}</div>`))("iframe");
      for (const name of ["Play from here", "Result", "Next"]) await expect(board.control(name)).toBeInViewport({ ratio: 0.99 });
      await board.press("Next", "Next", "Next", "Play from here");
      // By key, as Start may open right under the finger, where so quick a tap would be an echo.
      await board.control("Start", board.find("dialog")).press("Enter");
      await board.move("d7d5");
      await board.press("To replay");
      await board.sees("d7", "black pawn");
      await expect(board.control("Play from here")).toBeEnabled();
    }
  });
}

test("a hidden element takes no room", async ({ blog, page, site }) => {
  await blog(element(site, 'new="hell" hidden'));
  expect(await page.locator("iframe").boundingBox()).toBeNull();
});

for (const [form, markup] of [
  ["the element", (site, record) => element(site, `record='${record}'`)],
  ["an iframe that does not allow the clipboard", (site, record) => `<iframe width="700" height="720" src="${site}#embed=1&record=${encodeURIComponent(record)}"></iframe>`],
]) {
  test(`Copy works on another site, in ${form}`, async ({ blog, page, site, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const board = (await blog(markup(site, `${PICKED} resign:white`)))("iframe");
    await board.press("Share", "Copy the link");
    await board.reads("dialog [role=status]", "Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await board.find("textarea").inputValue());
    expect(await board.find("body").evaluate(() => document.featurePolicy.allowsFeature("clipboard-write"))).toBe(form === "the element");
  });
}

test("where nothing may copy, the text is left selected", async ({ you, page }) => {
  await page.addInitScript(() => {
    if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error());
    document.execCommand = () => false;
  });
  await you.openGame("hell", "lair:e4 resign:white", "&embed=1");
  await you.press("Share", "Copy the link");
  await you.reads("dialog [role=status]", "The text is selected");
  expect(await page.evaluate(() => String(getSelection()))).toBe(await you.find("textarea").inputValue());
});

test("a swipe over an embedded board scrolls the page", async ({ blog, page, site }) => {
  const board = (await blog(`${element(site, `record='${PICKED}'`)}<p style="height:3000px">`))("iframe");
  await board.drag("e2", "e7");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("a sandboxed embed plays against the computer, given the CORS header", async ({ blog }) => {
  const app = await serve({ root: DIST, headers: { "Access-Control-Allow-Origin": "*" } });
  const board = (await blog(element(app.url, 'sandbox="allow-scripts" new="among-us"')))("iframe");
  await board.press("Pick for me", "Done");
  await board.move("e2e4");
  await expect(board.find(".table")).toHaveAttribute("data-ply", "4");
  app.close();
});

test("the page API loads, plays, views and reports, without secrets", async ({ blog, page, site }) => {
  await blog(element(site));
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["action", "result"]) addEventListener(`oddboard-${name}`, ({ detail }) => window.heard.push(detail));
  });
  const view = await call(page, "load", PICKED);
  expect(view).toMatchObject({ game: "among-us", actor: "white", history: [null, null], record: null, result: null, check: false });
  expect(await call(page, "load", recordOf("among-us", "pick:a7,h7 pick:b2,c2"))).toEqual(view);
  expect(await call(page, "load", "e4")).toContain("Game");
  expect(await call(page, "play", "e2e5")).toContain("pawn");
  for (const action of ["kick:b2", "e5", "kick:c2"]) await call(page, "play", action);
  expect((await call(page, "view")).record).toContain("pick:a7,h7");
  const heard = await page.evaluate(() => window.heard);
  expect(heard.at(-3)).toEqual({ ply: 4, actor: "black", action: "e7e5", text: "Black pawn e7 to e5." });
  expect(heard.at(-1)).toEqual({ winner: "white", reason: "imposters-dead" });
});

test("the page API cannot act for chance or the computer", async ({ blog, page, site }) => {
  await blog(element(site, 'new="among-us" white="hard" black="hard"'));
  expect(await call(page, "play", "e2e4")).toMatch(/person's turn|must pick/);
  const answers = await page.evaluate(async (record) => {
    const board = document.querySelector("odd-board");
    return Promise.all([board.load(record), board.play("e4d4").catch((error) => error.message)]);
  }, recordOf("hell", "lair:e4 b1c3 g8f6 c3e4 a7b6"));
  expect(answers).toMatchObject([{ actor: "chance", candidates: [] }, "it is chance's turn"]);
});

test("only the embedding window is heard", async ({ blog, page, site }) => {
  await blog(`<iframe srcdoc="neighbour"></iframe>${element(site, `record='${PICKED}'`)}`);
  await call(page, "view");
  await page.evaluate(() => {
    window.board = document.querySelector("odd-board").shadowRoot.querySelector("iframe").contentWindow;
    frames[0].eval('parent.board.postMessage({ oddboard: 1, type: "play", action: "d2d4" }, "*")');
  });
  expect((await call(page, "play", "e2e4")).history).toEqual([null, null, "e2e4"]);
});

test("an embed that cannot open tells its page why", async ({ blog, page, site }) => {
  await blog(element(site, 'new="go"'));
  expect(await call(page, "view")).toContain('no game called "go"');
});

test("no message breaks the page API", async ({ blog, page, site }) => {
  await blog(element(site, `record='${PICKED}'`));
  await call(page, "view");
  const random = seeded(1);
  const pick = (items) => items[random(items.length)];
  const mangle = (text) => text.slice(0, random(text.length + 1)) + pick(["", "\0", "\ud800", "{", '"', "é", ":", " e4"]) + text.slice(random(text.length + 1));
  const junk = () => pick([null, undefined, NaN, -1, 2 ** 70, [], {}, true, "", "x".repeat(2000), [[]]]);
  const usually = (value) => (random(5) ? value : junk());
  const message = () =>
    usually({
      oddboard: usually(1),
      id: usually(-1 - random(9)),
      type: usually(pick(["load", "play", "play", "view", "listen", "reply"])),
      record: usually(pick([mangle, String])(pick([PICKED, recordOf("hell", "lair:e4 b1c3"), recordOf("kingdom", "tower:d4")]))),
      action: usually(pick([mangle, String])(pick(["e2e4", "kick:b2", "tower:e5", "O-O", "raise:Nb1:10H", "resign:white", "roll:6"]))),
    });
  await page.evaluate((messages) => {
    const board = document.querySelector("odd-board").shadowRoot.querySelector("iframe").contentWindow;
    messages.forEach((message) => board.postMessage(message, "*"));
  }, Array.from({ length: Number(process.env.MESSAGES ?? 1000) }, message));
  expect(await call(page, "load", PICKED)).toMatchObject({ actor: "white" });
});

test("full screen does not spoil a replay", async ({ you, context }) => {
  await you.openGame("among-us", "pick:b7,g7 pick:b2,c2 e4 e5 resign:white", "&embed=1&replay=1&ply=3&spoilers=0");
  const [opened] = await Promise.all([context.waitForEvent("page"), you.press("Full screen")]);
  await expect(opened.locator(".moves button")).toHaveCount(3);
  await expect(opened.locator('[aria-label*="imposter"]')).toHaveCount(0);
});
