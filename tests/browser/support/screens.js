// Every screen and dialog, at its fullest: with long names, a clock and a large hand.

import { fileURLToPath } from "node:url";

import { changeDevice, follow, goLive, linkOf, pick } from "./friends.js";
import { dealt } from "./player.js";
import { made, posed } from "./puzzles.js";
import { ANNOTATED, share } from "./sharing.js";
import { named, tested } from "./workshop.js";

const NAMES = '[White "Bartholomew Featherstonehaugh the Younger"] [Black "Wilhelmina Konstantinopoulou of Ravenna"]';
const CLOCK = "&clock=15%2B10";
const PICKS = `${NAMES} pick:b7,g7 pick:b2,c2`;
const ACTIVE = `${PICKS} e4 e5 Nf3 Qh4 Nxh4 Nc6 kick:a2 kick:b7`;
const CARDS = `${NAMES} ${dealt("10H 10S JD AC 2C 2D 2H 2S")} b1c3 d7d5 c3e4 d5e4`;
const HUNT = `${NAMES} lair:e5 b1c3 g8f6 d2e3 c7d6 c3e4 f6d5 g1f3 b8c6 e4c5 c6e5`;

/** The Adversary is about to wander, with every direction open. */
export const ROAMING = '[FEN "k7/8/8/8/3A4/8/8/7K w"] h1h2';

const REMARK = "{[%cal Gf3e5,Rd8h4][%csl Bb7] A quiet move, which keeps an eye on the pawn that has not stirred since the game began.}";
const STUDY = `${PICKS} e4 e5 (c5 {Sharper.} Nf3 (c3 d5 (Nf6)) d6) (e6) Nf3!? $14 ${REMARK} Qh4?? ({Better is} Nc6 Bb5) Nxh4`;

/** White's knight shuttles between two towers until he holds 16 cards, with a man of each kind to raise. */
function hoard() {
  const cards = "JH QS JC KH 9H 9S 9D 9C 8H 8S 8D 8C".split(" ");
  const [draws, waits] = [["g1f3", "f3h4", "h4f3", "f3h4"], ["a7a6", "a6a5", "b7b6", "b6b5", "c7c6", "c6c5", "a8a7", "a7b7", "b7c7", "c7a7", "a7a6", "a6b6"]];
  const towers = "tower:h6 tower:f3 tower:g6 tower:h4 tower:h5 tower:a3 tower:g5 tower:b3";
  const deal = "10H 10S JD AC 2C 2D 2H 2S".replace(/\S+/g, "card:$&");
  const turns = cards.map((card, turn) => `${draws[turn && 2 - (turn % 2)]} card:${card} ${waits[turn]}`);
  return `${towers} ${deal} e2e4 d7d5 b1c3 d5e4 c3d5 d8d5 f1c4 d5c4 d1g4 c8g4 a2a4 c4a4 c2c3 a4a1 ${turns.join(" ")}`;
}

/** White hangs the queen, and Black overlooks it. */
export const BLUNDERS = `${PICKS} e4 e5 Qh5 Nf6 Nc3 a6 Qxe5 resign:black`;

/** Opens the review of a finished game, and waits for all of it. */
export async function reviewed(you, game, actions, keys = "") {
  await you.openGame(game, actions, `&review=1${keys}`);
  await you.find(".chances").waitFor();
  await you.find(".headway").waitFor({ state: "detached" });
}

const unfold = (you) => you.page.evaluate(() => document.querySelectorAll("details").forEach((part) => (part.open = true)));

/** Takes the link on the screen to the other of two devices, which share this page. */
async function crossOver(you) {
  const link = await linkOf(you);
  you.otherDevice = await changeDevice(you, you.otherDevice);
  await follow(you, link);
}

/** Each tour starts afresh, and each of its screens leads on from the one before. */
export const TOURS = {
  pages: {
    home: (you) => you.open(),
    settings: (you) => you.press("Settings"),
    "set-up": (you) => you.open("#setup=hell").then(() => unfold(you)),
    "a hopeless set-up": (you) => you.open("#setup=hell&kill=lair&ambush=barred").then(() => you.reads(".sheet .warning", "cannot be won")),
    "Kingdom's set-up": (you) => you.open("#setup=kingdom"),
    rules: (you) => you.open("#rules=kingdom"),
    problem: (you) => you.open("#new=go"),
    "home with a game": async (you) => {
      for (const [game, actions] of [["among-us", ACTIVE], ["hell", HUNT], ["kingdom", CARDS]]) await you.openGame(game, actions);
      await you.open();
    },
    library: (you) => you.open("#library"),
    "after a deletion": (you) => you.press("Delete"),
    selecting: (you) => you.press("Select", "Select all"),
    "deleting many": (you) => you.press("Delete"),
    renaming: (you) => you.press("Close", "Done", "Rename"),
    "nothing found": (you) => you.press("Close").then(() => you.page.getByLabel("Search").fill("nobody")),
    pasting: (you) => you.press("Paste"),
    "hidden notes": (you) => you.openGame("hell", "lair:e4 b1c3 (g1f3)").then(() => you.open("#library")),
    "making a study": (you) => you.press("Study"),
    "a finished game in the library": (you) => you.openGame("among-us", BLUNDERS).then(() => you.open("#library")),
  },
  editor: {
    "an impossible position": (you) => you.open("#edit=among-us").then(() => you.press("Clear")),
    "Hell's things": (you) => you.open("#edit=hell&fen=r3k2r/8/2**4/3A4/8/2%2Bn5/8/R3K2R%20w%20KQkq").then(() => you.press("Convert")).then(() => unfold(you)),
    "the deck": (you) => you.open("#edit=kingdom").then(() => you.press("Choose White's hand", "the ace of spades")),
    "a hand": (you) => you.press("Done"),
    "who plays": (you) => you.press("Play"),
  },
  "Among Us": {
    lesson: (you) => you.open("#learn=among-us"),
    "hand-over": (you) => you.openGame("among-us", NAMES, CLOCK),
    picking: (you) => you.press("Nobody else is looking"),
    playing: (you) => you.openGame("among-us", ACTIVE, CLOCK),
    imposters: (you) => you.peekButton("white").press("Enter"),
    kicking: (you) => you.press("Hide", "Accuse"),
    promotion: (you) => you.press("Cancel").then(() => you.move("g7h8")),
    "Black to move": (you) => you.press("Queen"),
    "Black's imposters": (you) => you.peekButton("black").press("Enter"),
    "a takeback": (you) => you.press("Take back"),
    "looking back": (you) => you.press("Refuse").then(() => you.find(".moves button").first().tap()),
    menu: (you) => you.press("Back to the game", "Menu"),
    "a draw offer": (you) => you.press("Offer a draw"),
    resigning: (you) => you.press("Close", "Menu", "Resign"),
    result: (you) => you.press(/Wilhelmina.* resigns/),
    replay: (you) => you.press("Replay", "Next turning point"),
    comment: (you) => you.press("Comment"),
    "playing on": (you) => you.press("Done", "Play from here"),
    link: (you) => you.press("Close", "Menu", "Share"),
    copied: (you) => you.press("Copy the link").then(() => you.reads("dialog [role=status]", /\w/)),
    picture: (you) => you.press("Picture"),
    snippet: (you) => you.press("Embed"),
    "a draw offer to the computer": (you) => you.openGame("among-us", PICKS, "&black=easy").then(() => you.press("Menu", "Offer a draw")),
    typing: (you) => you.prefer("typing=1").then(() => you.openGame("among-us", ACTIVE)),
  },
  Pictures: {
    "a GIF": (you) => you.openGame("among-us", `${NAMES} ${ANNOTATED}`).then(() => share(you, "Picture", "Animated GIF")),
    "a GIF of nothing": (you) => you.page.getByRole("slider", { name: /^To/ }).fill("0"),
    "a study's snippet": (you) => you.press("Embed"),
    "a diagram": (you) => you.press("Diagram"),
    "a warning": (you) => you.openGame("kingdom", CARDS).then(() => share(you, "Picture", "All")),
  },
  Hell: {
    hunting: (you) => you.openGame("hell", HUNT, CLOCK),
    "its reasons": (you) => you.move("a2b3").then(() => you.reads(".report", "Took")),
    "rules over the table": (you) => you.press("Rules").then(() => unfold(you)),
    converts: (you) => you.openGame("hell", `${NAMES} [Converts "on"] lair:f3 e2f3 e7f6`, CLOCK),
    hopeless: (you) => you.openGame("hell", '[Kill "lair"] [Ambush "barred"] lair:f3 e2f3'),
    slain: (you) => you.openGame("hell", `${NAMES} lair:e4 Nc3 Nf6 e2d3 a7b6 dxe4 Nxe4`, CLOCK),
  },
  "real dice and a wooden board": {
    "the lair's roll": (you) => you.open("#new=hell&dice=all-real").then(() => you.reads(".dice-tray", "the lair")),
    "its direction": (you) => you.openGame("hell", `${NAMES} [Dice "real"] ${ROAMING}`, CLOCK).then(() => you.reads(".dice-tray", "direction")),
    "with no d8": (you) => you.press("No d8", "1"),
    "a board to set up": (you) => you.open("#new=hell&men=wooden").then(() => you.reads(".bulletin", "Set up")),
    "its answer": (you) => you.openGame("hell", `[Men "wooden"] ${HUNT} a2b3`, CLOCK).then(() => you.reads(".bulletin", "takes")),
    "undoing an entry": (you) => you.press("Take back"),
    undone: (you) => you.press("Take it back"),
    "dice by the board": (you) => you.openGame("hell", `[Men "wooden"] [Dice "real"] ${ROAMING}`).then(() => you.reads(".dice-tray", "direction")),
    "commanding Hell": (you) => you.openGame("hell", `${NAMES} [Men "wooden"] [Converts "on"] lair:f3 e2f3 e7f6`, CLOCK),
  },
  Kingdom: {
    towers: (you) => you.openGame("kingdom", NAMES, CLOCK),
    playing: (you) => you.openGame("kingdom", CARDS, CLOCK),
    hand: (you) => you.peekButton("white").tap(),
    payment: (you) => you.press(/Raise a knight/),
    raising: (you) => you.press("Pay and place"),
    "open hands": (you) => you.openGame("kingdom", `${NAMES} [Hands "open"] ${hoard()}`, CLOCK),
    "a full hand": (you) => you.peekButton("white").tap(),
    "a large payment": (you) => you.press(/Raise a knight/),
    "a lesson with cards": (you) => you.open("#learn=kingdom&lesson=8").then(() => you.peekButton("white").tap()),
  },
  "a friend elsewhere": {
    // As on a phone, there is a Share button.
    "set-up": (you) => you.page.addInitScript(() => (navigator.share = async () => {})).then(() => you.open("#setup=among-us&black=friend")),
    "a link to send": (you) => you.press("Start").then(() => pick(you, "b7 g7")).then(() => linkOf(you)),
    "its QR code": (you) => you.press("QR code"),
    "a bad paste": (you) => you.press("Close", "Paste reply", "Open"),
    "choosing a relay": (you) => you.press("Close", "Play live"),
    // The site's own server stands in for one that is no ntfy.
    "a relay in trouble": (you) => you.press("Close").then(() => goLive(you, you.url)).then(() => you.reads(".post", "We keep trying")),
    "an invitation": (you) => crossOver(you).then(() => unfold(you)),
    "a friend who plays live": (you) => you.press("Play by links").then(() => you.reads(".post", "plays live")),
    "your own link": (you) => pick(you, "b2 c2").then(() => you.press("Menu", "Offer a draw")).then(() => you.control("Offer the draw").press("Enter")).then(() => linkOf(you)).then((link) => follow(you, link)),
    "a draw offer": (you) => you.press("Close").then(() => crossOver(you)).then(() => you.press("Live", "Use links only")).then(() => you.reads(".post", "offers a draw")),
    "home with a friend": (you) => you.press("Home"),
    "the library with a friend": (you) => you.press("Library").then(() => you.reads(".roster", "Your turn")),
    "deleting a seat": (you) => you.press("Delete"),
    unverified: (you) => you.press("Close", "Resume", "Menu", "Resign").then(() => you.find("dialog .danger").press("Enter")).then(() => linkOf(you)),
    verified: (you) => crossOver(you).then(() => you.reads(".post", "Verified")),
    "another browser": (you) => crossOver(Object.assign(you, { otherDevice: {} })),
  },
  review: {
    summary: (you) => reviewed(you, "among-us", BLUNDERS),
    "a blunder": (you) => you.press(/^Blunder 3\. Nc3/),
    "whose mistakes": (you) => you.press("Retry my mistakes"),
    "a wrong try": (you) => you.press(/Bartholomew/).then(() => you.move("a2a3")).then(() => you.reads(".response", "Try again")),
    "a hand to retry with": (you) => you.openGame("kingdom", `${CARDS} resign:white`, "&review=1&ply=18&retry=white").then(() => you.find(".hand").waitFor()),
  },
  puzzles: {
    list: (you) => you.open("#puzzles=kingdom").then(() => you.find(".numbers").waitFor()),
    "a puzzle": (you) => posed(you, "kingdom-3"),
    "a hint": (you) => posed(you, "hell-3").then(() => you.press("Hint")),
    "its solution": (you) => you.press("Solution").then(() => you.control("Try it").waitFor()),
    sharing: (you) => you.press("Menu", "Share"),
    clues: (you) => posed(you, "among-us-3"),
    "a refusal": (you) => you.open("#edit=kingdom").then(() => you.press("Make a puzzle")).then(() => you.reads(".proving", "towers")),
    made: (you) => made(you),
    "a wrong try": (you) => you.press("Try it").then(() => you.move("b1b2")).then(() => you.control("Try again").waitFor()),
  },
  progress: {
    "nothing yet": (you) => you.open("#progress"),
    "a daily lair's end": (you) => you.press("Play").then(() => you.press("Menu", "Give up", "The players give up")),
    "its result": (you) => you.press("Share the result").then(() => you.find("dialog textarea").waitFor()),
    "some of everything": async (you) => {
      await you.open("#library");
      await you.find("input[type=file]").setInputFiles(fileURLToPath(new URL("../../fixtures/library-progress.json", import.meta.url)));
      await you.reads(".outcome", "progress");
      await you.press("Home", "Progress");
      await you.reads(".daily", "Daily puzzle");
    },
  },
  workshop: {
    figures: (you) => tested(you, "#workshop=hell&team=easy&games=3").then(() => unfold(you)),
    "every game": (you) => you.press("Every game"),
    "other rules": (you) => you.press("Close", "Change"),
    "a long name": (you) => you.press("Close").then(() => named(you, "Friday night ".repeat(3) + "again")),
    "a rule set": (you) => you.press("Close").then(() => named(you, "Friday nights at the Featherstones' inn")),
    "what to compare": (you) => you.press("Compare"),
    comparing: (you) => you.press(/^Converts/).then(() => you.control("More games").waitFor()),
    "a shared rule set": (you) => you.open("#rule-set=Friday%20night&for=hell&converts=on&removed=d1").then(() => you.press("Save")),
  },
  studies: {
    notes: (you) => you.openGame("among-us", STUDY, "&study=1&ply=5"),
    drawing: (you) => you.press("Arrows"),
    "a side line": (you) => you.press("Done", "1… c5, by black", "Comment"),
    promoting: (you) => you.press("Done", "Promote"),
    "a reader's study": (you) => you.openGame("among-us", STUDY, "&study=1&ply=5&embed=1"),
    "choosing a card": (you) => you.openGame("kingdom", `${CARDS} g1f3`, "&study=1&ply=99"),
    "moving the Adversary": (you) => you.openGame("hell", `${HUNT} a2b3`, "&study=1&ply=99"),
    "copying a game": (you) => you.openGame("among-us", `${STUDY} 1-0`).then(() => you.press("Open as a study")),
  },
};
