// Hands a panic to the page that static/rescue.js shows.

import { saveBlob } from "./files.js";

/**
 * @param {string} cause
 * @param {string} record the game on the table, if any
 * @param {string} address where that game can be resumed
 */
export function reportCrash(cause, record, address) {
  const text = `${record}\n{${cause.replace(/[\\}]/g, "\\$&")}}\n`;
  const report = () => saveBlob("oddboard-report.txt", new Blob([text], { type: "text/plain" }));
  dispatchEvent(new CustomEvent("oddboard-failure", { detail: { cause, report, address } }));
}
