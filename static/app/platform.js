// The browser features that take a line of JavaScript but a page of bindings. The worker imports
// this too, so it must do nothing on load.

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveBlob(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>} a PNG
 */
export async function rasterise(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/** @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  /** @param {WakeLockSentinel | undefined} lock */
  const adjust = (lock) => {
    if (!isWanted) return lock?.release().then(() => undefined);
    return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
  };
  wakeLock = wakeLock.then(adjust).catch(() => undefined);
}

export function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

let hasAskedForLastingStorage = false;

export function askForLastingStorage() {
  if (!hasAskedForLastingStorage) navigator.storage?.persist?.().catch(() => {});
  hasAskedForLastingStorage = true;
}

/** @param {boolean} isAtRisk whether a reload would drop a game or some of its moves */
export function warnOfUnsavedGames(isAtRisk) {
  const effect = /** @type {HTMLElement} */ (document.getElementById("update-effect"));
  effect.className = isAtRisk ? "warning" : "";
  effect.textContent = isAtRisk ? "Updating drops the moves that could not be saved. Export them from the library first." : "Your saved games are kept.";
}

/**
 * Unlike a timer, a message is not held back while the tab is hidden.
 * @param {() => void} work
 */
export function afterOtherWork(work) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    work();
  };
  port2.postMessage(null);
}

/**
 * @param {number} milliseconds since 1970
 * @returns {string}
 */
export function formatDate(milliseconds) {
  return new Date(milliseconds).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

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
