// A friend elsewhere, by links. tests/model/apart has every mishap; these are the ones that need a browser.

import { alternate, beginDuel, follow, linkOf, pick, send } from "./support/friends.js";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { expectAlike } from "./support/twins.js";

test.use({ reducedMotion: "reduce" });

test("two devices play from the set-up to a verified review, and then a rematch", async ({ you, page, context, devices }) => {
  const [friend] = await devices(1);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await you.open("#setup=among-us");
  await page.getByRole("group", { name: "Black" }).getByText("A friend, elsewhere").tap();
  await you.press("Start");
  await pick(you, "b7 g7");
  await expect(you.find(".post textarea")).not.toBeEditable();
  await you.press("Copy");
  await you.reads(".post", "Your friend's turn");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await linkOf(you));
  await you.press("QR code");
  await expect(you.find("dialog .qr")).toBeVisible();
  await expect(you.find(".table"), "whoever scans it must not see the imposters").toHaveCSS("opacity", "0");
  await you.press("Close");

  await send(you, friend, "Accept");
  await pick(friend, "b2 c2");
  await send(friend, you);
  await alternate(you, friend, "e2e4 e7e5");
  await you.sees("b7", "imposter");
  await you.press("Vote kick");
  await you.tap("b2");
  await you.press("Kick");
  await send(you, friend);
  await alternate(friend, you, "d7d6");
  await you.reads("[role=log]", /b2.*imposter/);

  await you.press("Menu", "Resign", "Resign");
  await you.reads(".coach", "Unverified");
  await send(you, friend);
  await friend.reads(".post", "Verified");
  await send(friend, you);
  await you.reads(".result", "Black wins");
  await friend.press("Review");
  await friend.find(".chances").waitFor();

  await you.press("Rematch");
  await pick(you, "a2 h2");
  await send(you, friend, "Accept");
  await expect(friend.find(".near")).toHaveAttribute("data-seat", "white");
});

test("a link is sent only once the share sheet has taken it", async ({ you, page }) => {
  await page.addInitScript(() => (navigator.share = () => window.sheet()));
  await you.open("#new=hell&white=friend");
  await page.evaluate(() => (window.sheet = () => Promise.reject(new DOMException("", "AbortError"))));
  await you.press("Share");
  await you.settle();
  await you.reads(".post", "Send this link");
  await page.evaluate(() => (window.sheet = () => Promise.resolve()));
  await you.press("Share");
  await you.reads(".post", "Your friend's turn");
});

test("Kingdom deals each device its own hand", async ({ you, devices }) => {
  const [friend] = await devices(1);
  await you.open("#new=kingdom&white=friend");
  let [mover, other] = [you, friend];
  for (const [number, square] of ["a6", "f3", "h6", "a3", "c6", "h3", "b5", "b4"].entries()) {
    await mover.reads(".near .prompt", "Place tower");
    await mover.tap(square);
    await send(mover, other, number === 0 && "Accept");
    [mover, other] = [other, mover];
  }
  const asked = (player) => player.find(".post textarea, .pickable").first().waitFor();
  while (await asked(mover).then(() => mover.find(".post textarea").count())) {
    await send(mover, other);
    [mover, other] = [other, mover];
  }
  await alternate(friend, you, "e2e4 e7e5");
  await friend.reads(".near .prompt", "Your move");
  const hands = [];
  for (const [player, seat] of [[you, "black"], [friend, "white"]]) {
    await player.peekButton(seat).press("Enter");
    await expect(player.find(".overlay .index")).toHaveCount(4);
    hands.push(...(await player.find(".overlay .index").evaluateAll((cards) => cards.map((it) => it.ariaLabel))));
  }
  expect(new Set(hands).size).toBe(8);
});

test("a reply reaches a tab that is already open, and Home and the library say whose turn it is", async ({ you, context, site, devices }) => {
  const [friend] = await devices(1);
  await you.open("#new=hell&black=friend");
  await you.move("b1c3");
  await send(you, friend, "Accept");
  await friend.move("g8f6");
  const second = new Player(await context.newPage(), site);
  await send(friend, second);
  await you.sees("g8", "empty");
  await expect(you.square("g1")).toHaveClass(/pickable/);

  await second.press("Home", "Your turn: Chess in Hell");
  await second.sees("g8", "empty");
  await friend.press("QR code", "Close", "Home", "Library");
  await friend.reads(".roster", "Your friend's turn");
});

test("your own link, another browser and a damaged link are each explained", async ({ you, devices }) => {
  const [friend, chatApp] = await devices(2);
  await beginDuel(you, friend);
  await you.move("e2e4");
  const link = await send(you, you);
  await you.reads("dialog", "This one is for your friend");

  await follow(friend, link.slice(0, -9));
  await friend.reads("#studio main", /damaged/);
  await follow(chatApp, link);
  await chatApp.reads("#studio main", "your seat is not in this browser");
  await friend.open("#library");
  await friend.press("Paste");
  await friend.find("dialog textarea").fill(`Your move! ${await chatApp.page.getByLabel("Link").inputValue()}.`);
  await friend.press("Import");
  await friend.sees("e4", "white pawn");
});

test("a backup carries the seat to a new phone", async ({ you, page, devices }) => {
  const [friend, phone] = await devices(2);
  await beginDuel(you, friend);
  await you.press("Home", "Library", "Export all");
  const [download] = await Promise.all([page.waitForEvent("download"), you.press("Export")]);
  await phone.open("#library");
  await phone.find("input[type=file]").setInputFiles(await download.path());
  await phone.press("Resume");
  await phone.sees("b7", "imposter");
  await alternate(phone, friend, "e2e4 e7e5");
  await phone.sees("e5", "black pawn");
});

test("a turn is played, copied and answered by keyboard alone", async ({ you, page, devices }) => {
  const [friend] = await devices(1);
  const reach = async (target) => {
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((it) => it === document.activeElement)); tabs++) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await you.prefer("typing=1");
  await you.open("#new=hell&black=friend");
  await reach(page.getByLabel("Type a move"));
  await page.keyboard.type("Nc3\n");
  await you.reads(".table > [role=status]", "Send this link");
  await reach(you.control("Copy"));
  await page.keyboard.press("Enter");
  await you.reads(".link-row [role=status]", "Copied");
  await send(you, friend, "Accept");
  await friend.move("g8f6");
  await reach(you.control("Paste reply"));
  await page.keyboard.press("Enter");
  await expect(you.find("dialog textarea")).toBeFocused();
  await page.keyboard.insertText(await linkOf(friend));
  await reach(you.control("Open"));
  await page.keyboard.press("Enter");
  await you.reads("[role=log]", "f6");
  await expect(you.control("Paste reply")).toBeFocused();
});

test("the friend's picks change neither the page nor its pixels", async ({ devices }) => {
  const players = await devices(4);
  const blacks = players.slice(2);
  for (const [twin, picks] of ["b7 g7", "a7 h7"].entries()) {
    await beginDuel(players[twin], blacks[twin], { picks });
    await alternate(players[twin], blacks[twin], "e2e4 e7e5 d1h5");
    await blacks[twin].reload();
    await blacks[twin].sees("h5", "white queen");
  }
  await expectAlike(blacks, "on Black's turn");
  for (const square of ["a7", "b7", "g7"]) {
    await Promise.all(blacks.map((black) => black.tap(square)));
    await expectAlike(blacks, `after a tap on ${square}`);
  }
});
