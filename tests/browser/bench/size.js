import { total, weighFirstGame } from "../support/weight.js";

export async function size(browser) {
  const weights = await weighFirstGame(browser);
  for (const [path, bytes] of Object.entries(weights)) console.log(`${String(bytes).padStart(8)} ${path}`);
  console.log(`a first game, gzipped: ${total(weights)} bytes`);
}
