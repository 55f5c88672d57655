// axe's findings on a screen.

import axe from "axe-core";

export async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    document.getAnimations().forEach((animation) => animation.finish());
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}
