// A seeded monkey that is set down on the screens of each tour. It visits one of each, or with MONKEY_SCREENS=all every one.
// MONKEY_SEED chooses another run.

import { look } from "./support/look.js";
import { Player } from "./support/player.js";
import { seeded } from "./support/random.js";
import { TOURS } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const STEPS_A_VISIT = 25;
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowDown", "Enter", " ", "Tab", "Escape", "3"];
const TEXTS = ["<img src=x>", "-1", "e4", "é".repeat(300), "\u202e", '[Game "hell"]'];

for (const [number, [tour, screens]] of Object.entries(TOURS).entries()) {
  test(`a monkey cannot break a screen: ${tour}`, async ({ browser, site, guarded }) => {
    const random = seeded(SEED * 100 + number);
    const pick = (items) => items[random(items.length)];
    const route = Object.entries(screens);
    const visits = process.env.MONKEY_SCREENS === "all" ? route.length : 1;
    test.setTimeout(visits * 120_000);
    const first = random(route.length);
    for (let visit = 0; visit < visits; visit++) {
      const context = guarded(await browser.newContext({ reducedMotion: "reduce" }));
      const you = new Player(await context.newPage(), site);
      const { page } = you;
      page.on("filechooser", () => {});
      const way = route.slice(0, ((first + visit) % route.length) + 1);
      for (const [, reach] of way) await reach(you);

      const tap = (points) => points.length && page.touchscreen.tap(...Object.values(pick(points)));
      const write = async () => {
        const fields = await page.locator(":is(textarea, input[type=text], input[type=search]):read-write:visible").elementHandles();
        await pick(fields)?.focus();
        await page.keyboard.insertText(pick(TEXTS));
      };
      const acts = [
        ...Array(5).fill((seen) => tap(seen.controls)),
        ...Array(3).fill((seen) => tap([seen.urgent, seen.likely].find(({ length }) => length) ?? seen.men)),
        ({ size: [width, height] }) => tap([{ x: random(width), y: random(height) }]),
        () => page.keyboard.press(pick(KEYS)),
        write,
      ];
      for (let step = 0; step <= STEPS_A_VISIT; step++) {
        await you.find("main").first().waitFor({ state: "attached" });
        await you.settle();
        const seen = JSON.parse(await page.evaluate(look));
        const verdict = { crash: seen.crash, plantedMarkup: await you.find("img[src=x]").count() };
        expect(verdict, `step ${step} from "${way.at(-1)[0]}"`).toEqual({ crash: "", plantedMarkup: 0 });
        await (random(STEPS_A_VISIT) ? pick(acts)(seen) : you.reload());
      }
      await context.close();
    }
  });
}
