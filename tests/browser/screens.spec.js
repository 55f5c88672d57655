// Every screen, by keyboard, by axe, at every size, and under the reader's zoom and font. One walk of each tour serves them all.

import { axeFaults } from "./support/axe.js";
import { TABLET } from "./support/browser.js";
import { keyboardFaults } from "./support/keyboard.js";
import { layoutFaults } from "./support/layout.js";
import { TOURS } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const SCREENS = [
  [320, 568], [568, 320], [390, 664], [664, 390], [390, 844], [844, 340], [700, 480],
  [600, 900], [820, 1180], [1024, 704], [1180, 820], [1366, 1024],
].map(([width, height]) => ({ width, height }));

/** A phone at 200% zoom, upright and on its side. */
const ZOOMED = [{ width: 195, height: 332 }, { width: 332, height: 195 }];

const VIEWS = [
  ...SCREENS.map((viewport) => ({ viewport, font: 16 })),
  ...ZOOMED.map((viewport) => ({ viewport, font: 16, mayScroll: true })),
  { viewport: { width: 390, height: 844 }, font: 24, mayScroll: true },
  { viewport: { width: 820, height: 1180 }, font: 24 },
];

for (const [tour, screens] of Object.entries(TOURS)) {
  test(`Tab, axe and the layout find no fault: ${tour}`, async ({ you, page, context }) => {
    test.slow();
    const devtools = await context.newCDPSession(page);
    async function view({ viewport, font = 16 }) {
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
      await page.setViewportSize(viewport);
    }
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [screen, reach] of Object.entries(screens)) {
      await view(TABLET);
      await page.emulateMedia({ colorScheme: "dark" });
      await reach(you);
      await you.settle();
      expect.soft(await keyboardFaults(page), screen).toEqual([]);
      expect.soft(await axeFaults(page), `${screen}, dark`).toEqual([]);

      await view({ viewport: SCREENS[0] });
      await page.emulateMedia({ colorScheme: "light" });
      expect.soft(await axeFaults(page), `${screen}, light`).toEqual([]);
      for (const { viewport, font, mayScroll } of VIEWS) {
        await view({ viewport, font });
        const where = `${screen} at ${viewport.width}x${viewport.height}, font ${font}`;
        expect.soft(await page.evaluate(layoutFaults, { mayScroll }), where).toEqual([]);
      }
    }
  });
}

for (const [fault, plant] of Object.entries({
  "only a pointer": () => (document.querySelector("h1").style.cursor = "pointer"),
  "does not show": () => (document.querySelector("main a").style.outline = "none"),
  "does not reach": () => addEventListener("keydown", (event) => event.preventDefault()),
})) {
  test(`the keyboard test notices a planted fault: ${fault}`, async ({ you, page }) => {
    await you.open("#setup=hell");
    await page.evaluate(plant);
    expect((await keyboardFaults(page)).join("\n")).toContain(fault);
  });
}

test("axe notices a planted fault", async ({ you, page }) => {
  await you.open("#setup=hell");
  await page.addStyleTag({ content: ".aside { color: var(--line) !important }" });
  expect((await axeFaults(page)).join("\n")).toContain("color-contrast");
});

for (const [fault, style] of Object.entries({
  "scrolls sideways": ".notes { overflow: auto !important } .report { width: 900px }",
  "broken word": ".prompt { display: block; width: 9px; overflow-wrap: anywhere !important }",
  "clipped word": ".report { height: 6px; overflow: hidden }",
  "small target": ".toolbar .button { min-height: 0; height: 30px }",
  "out of sight": ".toolbar { margin: 40px 0 -40px }",
  "the board is only": ".table { --side: 64px !important }",
})) {
  test(`the layout test notices a planted fault: ${fault}`, async ({ you, page }) => {
    await you.openGame("among-us", "pick:b7,g7 pick:b2,c2 e4");
    await page.addStyleTag({ content: style });
    expect((await page.evaluate(layoutFaults)).join("\n")).toContain(fault);
  });
}
