// Shapes of art.svg as background images, which cost a browser far less than inline SVG does. Each pile of pictures gets one
// style rule, so that showing it again is only a change of attribute.

/** @type {Record<string, string>} the part of an element that shows each slot */
const PARTS = { under: "", man: "::before", over: "::after" };
const known = new Set();
/** @type {HTMLImageElement[]} A style rule's picture would be read only once something showed it. */
const loaded = [];
/** @type {CSSStyleSheet | null | undefined} */
let sheet;

/**
 * The shapes that `markup` uses, and those that they use.
 * @param {string} markup
 * @returns {string[]}
 */
function shapesIn(markup) {
  const shapes = [...markup.matchAll(/href="#(.+?)"/g)].map(([, id]) => document.querySelector(`#art #${id}`)?.outerHTML ?? "");
  return shapes.flatMap((shape) => [shape, ...shapesIn(shape)]);
}

/** @param {string} picture as `Picture` of src/model/scene writes it */
function imageOf(picture) {
  const [art, fill, stroke, color, turn, opacity] = picture.split(" ");
  if (art === "tint") return `linear-gradient(${fill},${fill})`;
  // art.svg's #dot as a gradient, which is painted much sooner. A tap may show dozens.
  if (art === "dot") return `radial-gradient(closest-side,${fill} 25%,${stroke} 26% 30%,#0000 32%)`;
  const use = `<use href="#${art}" fill="${fill}" stroke="${stroke}" color="${color}" transform="rotate(${turn} 50 50)" opacity="${opacity}"/>`;
  const shapes = [...new Set(shapesIn(use))].join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round" stroke-linecap="round"><defs>${shapes}</defs>${use}</svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  loaded.push(Object.assign(new Image(), { src }));
  return `url("${src}")`;
}

/**
 * @param {string} slot
 * @param {string} pile pictures from the back to the front, apart by commas
 */
export function preparePile(slot, pile) {
  const selector = `[data-${slot}="${pile}"]${PARTS[slot]}`;
  if (known.has(selector)) return;
  known.add(selector);
  sheet ??= document.head.appendChild(document.createElement("style")).sheet;
  sheet?.insertRule(`${selector}{background-image:${pile.split(",").reverse().map(imageOf).join()}}`);
}

/**
 * @param {Element} element
 * @param {string} slot
 * @param {string} pile
 */
export function showPile(element, slot, pile) {
  if (pile) preparePile(slot, pile);
  if ((element.getAttribute(`data-${slot}`) ?? "") === pile) return;
  if (pile) element.setAttribute(`data-${slot}`, pile);
  else element.removeAttribute(`data-${slot}`);
}
