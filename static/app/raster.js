// Turns a drawing into pixels.

import { make } from "./elements.js";

/**
 * @param {string} url of a picture
 * @param {number} width
 * @param {number} height
 */
async function paint(url, width, height) {
  const image = make("img", { src: url });
  await image.decode();
  const context = make("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/** @type {(...picture: Parameters<typeof paint>) => Promise<Blob>} */
export async function pngOf(url, width, height) {
  const { canvas } = await paint(url, width, height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/** @type {(...picture: Parameters<typeof paint>) => Promise<Uint8ClampedArray>} */
export async function pixelsOf(url, width, height) {
  const context = await paint(url, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // Safari limits the memory of all canvases together, and is slow to collect them.
  context.canvas.width = 0;
  return data;
}
