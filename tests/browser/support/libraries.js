// Libraries of any size, for the tests and the benchmarks.

const SHUTTLE = "b1c3 g8f6 c3b1 f6g8";
const LAIRS = ["a4", "a5", "b4", "b5", "g4", "g5", "h4", "h5"];

/** A game of Hell of about `actions` actions, as the app writes it. All but each third one are over. */
function record(number, actions) {
  const moves = Array(Math.floor(actions / 4)).fill(SHUTTLE).join(" ");
  return `[Format "1"]\n[Game "hell"]\n[Event "Game ${number}"]\n\nlair:${LAIRS[number % 8]} ${moves}${number % 3 ? " resign:white" : ""}\n`;
}

const envelope = (number) =>
  `oddboard-save 1\nid g${number}\nrevision 9\nupdated ${1_790_000_000_000 + number * 60_000}\nseed ${number}\nseats human human human\nscore 0 0`;

/** An exported library, as a file to choose. At the usual length, 6,000 games nearly fill Chromium's storage. */
export function backupOf(games, actions = 128, edit = (text) => text) {
  const numbers = [...Array(games).keys()].reverse();
  const library = { "oddboard-library": 1, games: numbers.map((number) => edit(record(number, actions))), envelopes: numbers.map(envelope) };
  return { name: "library.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(library)) };
}
