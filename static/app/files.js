// Hands files to the person at the device.

import { copyText } from "./clipboard.js";
import { make } from "./elements.js";
import { isInstalled, isInstalledOnApple } from "./platform.js";

/** @param {File} file */
const isBackup = ({ name }) => /\.json(\.txt)?$/.test(name);

/** @param {File} file */
function download(file) {
  const link = make("a", { download: file.name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {File} file
 * @param {string} words
 * @param {HTMLElement} content
 */
function showDialog(file, words, content) {
  const close = make("button", { className: "button" }, "Close");
  const body = make("div", { className: "dialog-body" }, make("p", {}, words), content, close);
  const head = make("div", { className: "dialog-head" }, make("h2", {}, "Export"));
  const dialog = make("dialog", {}, head, body);
  dialog.onclose = () => dialog.remove();
  dialog.setAttribute("aria-label", file.name);
  close.onclick = () => dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * The last resort where a download would cover the app with a viewer that has no way back.
 * @param {File} file
 */
async function showContent(file) {
  const refusal = `This device would not share ${file.name}.`;
  if (!["image/png", "image/gif"].includes(file.type)) {
    const text = make("textarea", { value: await file.text(), readOnly: true, rows: 4, title: file.name });
    const copy = make("button", { className: "button primary" }, "Copy");
    copy.onclick = async () => (copy.textContent = (await copyText(text.value)) ? "Copied" : "Copy the selected text");
    showDialog(file, `${refusal} Copy its text instead.`, make("div", { className: "form" }, text, copy));
    return;
  }
  // The security policy allows a picture from a data: address, but not from a blob's.
  const reader = new FileReader();
  reader.onload = () => showDialog(file, `${refusal} Hold the picture to save it.`, make("img", { src: String(reader.result), alt: file.name, width: 240 }));
  reader.readAsDataURL(file);
}

/**
 * @param {File} file
 * @param {(file: File) => void} otherwise unless the person shut the sheet
 */
function share(file, otherwise) {
  navigator.share({ files: [file] }).catch(({ name }) => {
    if (name !== "AbortError") otherwise(file);
    // The library has already reported it as exported, and its games may be deleted next.
    else if (isBackup(file)) askForTap(file, "This backup has not been saved yet.");
  });
}

/**
 * The sheet opens only just after a tap, and making the file may have taken longer.
 * @param {File} file
 */
function askForTap(file, words = `${file.name} is ready.`) {
  const save = make("button", { className: "button primary" }, "Save or share");
  const dialog = showDialog(file, words, save);
  save.onclick = () => {
    dialog.close();
    share(file, showContent);
  };
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveBlob(name, blob) {
  const file = new File([blob], name, { type: blob.type });
  // A desktop's sheet cannot save a file.
  const isOnHomeScreen = isInstalledOnApple() || (isInstalled() && matchMedia("(pointer: coarse)").matches);
  if (!isOnHomeScreen) return download(file);
  // Some sheets refuse JSON, and the library reads a backup by any name.
  const forms = isBackup(file) ? [file, new File([blob], `${name}.txt`, { type: "text/plain" })] : [file];
  const taken = forms.find((form) => navigator.canShare?.({ files: [form] }));
  if (taken) share(taken, isInstalledOnApple() ? askForTap : download);
  else (isInstalledOnApple() ? showContent : download)(file);
}
