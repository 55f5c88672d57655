// The browser features that take a line of JavaScript but a page of bindings. The worker imports
// this too, so it must do nothing on load.

/**
 * @param {string} name
 * @param {Blob} blob
 */
function saveBlob(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  saveBlob(name, new Blob([text], { type }));
}

/**
 * @param {string} name
 * @param {string} svg
 * @returns {Promise<boolean>}
 */
export async function downloadPng(name, svg) {
  try {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    saveBlob(name, await new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject()))));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array | undefined>}
 */
export function readFile(file) {
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @returns {boolean} */
export function canGoFullScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

export function askForLastingStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @returns {boolean} whether this is an iPad or iPhone showing the app in a browser tab */
export function isUninstalledOnApple() {
  // An iPad calls itself a Macintosh.
  const isApple = /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return isApple && !matchMedia("(display-mode: standalone)").matches;
}

/**
 * @param {number} milliseconds since 1970
 * @returns {string}
 */
export function formatDate(milliseconds) {
  return new Date(milliseconds).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

/** Scrolls the move list, and never the page around it, to its current entry. */
export function revealCurrentMove() {
  // Measuring before the frame would force a second layout.
  requestAnimationFrame(() => {
    const entry = document.querySelector(".moves [aria-current]");
    const list = entry?.closest(".moves");
    if (entry instanceof HTMLElement && list) {
      list.scrollTo(entry.offsetLeft - list.clientWidth / 2, entry.offsetTop - list.clientHeight / 2);
    }
  });
}

/**
 * @param {string} cause
 * @param {string} record the game on the table, if any
 * @param {string} address where that game can be resumed
 */
export function reportCrash(cause, record, address) {
  const report = () => download("oddboard-report.txt", "text/plain", `${record}\n{${cause.replace(/[\\}]/g, "\\$&")}}\n`);
  dispatchEvent(new CustomEvent("oddboard-failure", { detail: { cause, report, address } }));
}
