// Passes text on, by the clipboard or the system's share sheet.

/**
 * @param {string} text which the topmost dialog shows in a box
 * @returns {Promise<boolean>} whether it was copied; if not, it is left selected
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The old command needs neither HTTPS nor an embedding page's permission.
    const box = [...document.querySelectorAll("textarea")].reverse().find(({ value }) => value === text);
    box?.focus();
    box?.setSelectionRange(0, text.length);
    return !!box && document.execCommand("copy");
  }
}

export const canShareText = () => "share" in navigator;

/**
 * @param {string} text
 * @returns {Promise<boolean>} false if the sheet was shut, which is no failure
 */
export function shareText(text) {
  return navigator.share({ text }).then(() => true, (error) => (error.name === "AbortError" ? false : Promise.reject(error)));
}
