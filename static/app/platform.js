// The browser features that take a line of JavaScript but a page of bindings. The worker imports
// this too, so it must do nothing on load.

import { unlockSound } from "./sound.js";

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
 * @param {() => void} onFailure
 */
export async function downloadPng(name, svg, onFailure) {
  try {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    saveBlob(name, await new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject()))));
  } catch {
    onFailure();
  }
}

/**
 * @param {string} text
 * @param {(worked: boolean) => void} done
 */
export function copyText(text, done) {
  const copied = navigator.clipboard?.writeText(text) ?? Promise.reject();
  copied.then(
    () => done(true),
    () => done(false),
  );
}

/**
 * @param {File[]} files
 * @param {(contents: (Uint8Array | undefined)[]) => void} done
 */
export function readFiles(files, done) {
  /** @param {File} file */
  const read = (file) =>
    file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
  Promise.all(files.map(read)).then(done);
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

/** @returns {boolean} */
export function isTouchDevice() {
  return matchMedia("(pointer: coarse)").matches;
}

/** "key", or the type of the last pointer to be pressed. */
let lastInput = "";

export function watchInput() {
  window.addEventListener("pointerdown", (event) => (lastInput = event.pointerType), true);
  addEventListener("keydown", () => (lastInput = "key"), true);
  addEventListener("resize", tidyTable);
  for (const name of ["pointerup", "click", "keydown"]) addEventListener(name, unlockSound, true);
}

/** @returns {boolean} */
export function wasTouched() {
  return lastInput === "touch" || lastInput === "pen";
}

/** Scrolls the move list to its current entry, and finds a keyboard user a new focus if theirs has gone. */
export function tidyTable() {
  // Measuring before the frame would force a second layout.
  requestAnimationFrame(() => {
    const entry = document.querySelector(".moves [aria-current]") ?? document.querySelector(".moves > :last-child");
    const list = entry?.closest(".moves");
    // scrollIntoView would also scroll a page that embeds this one.
    if (entry instanceof HTMLElement && list) {
      list.scrollTo(entry.offsetLeft - list.clientWidth / 2, entry.offsetTop - list.clientHeight / 2);
    }
    if (lastInput === "key" && document.hasFocus() && document.activeElement === document.body) {
      const homes = [".result .button", ".curtain .button", ".overlay .button", ".board [tabindex='0']"];
      const home = homes.map((selector) => document.querySelector(selector)).find(Boolean);
      if (home instanceof HTMLElement) home.focus({ preventScroll: true });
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
