// axe's findings on a screen.

import axe from "axe-core";

/** The rules whose verdict can change with the colours or the size of a screen. */
export const VISUAL_RULES = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "button-name", "link-name"];

/** By all of axe's usual rules, unless `rules` names some. */
export async function axeFaults(page, rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    document.getAnimations().forEach((animation) => animation.finish());
    const { violations } = await window.axe.run({ runOnly, iframes: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, rules);
}
