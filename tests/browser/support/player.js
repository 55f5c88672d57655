// A person at the screen.

import { expect } from "@playwright/test";

export const recordOf = (game, actions) => `[Game "${game}"] ${actions}`;
export const addressOf = (game, actions) => `#record=${encodeURIComponent(recordOf(game, actions))}`;

/** Kingdom's towers, out of the way, and a deal of the eight `cards`. */
export const dealt = (cards) =>
  `tower:a6 tower:f3 tower:h6 tower:a3 tower:c6 tower:h3 tower:b5 tower:b4 ${cards.replace(/\S+/g, "card:$&")}`;

export class Player {
  /** `root` is the frame that holds the app, if it is embedded. */
  constructor(page, url, root = page) {
    Object.assign(this, { page, url, root });
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.root.locator("main:not(#rescue)").waitFor();
  }

  async openGame(game, actions, keys = "") {
    await this.page.goto("about:blank");
    await this.open(addressOf(game, actions) + keys);
  }

  async reload() {
    await this.page.reload();
    await this.root.locator("main:not(#rescue)").waitFor();
  }

  find = (selector) => this.root.locator(selector);
  square = (name) => this.find(`[data-square=${name}]`);
  strip = (seat) => this.find(`[data-seat=${seat}]`);

  control(name, within = this.root) {
    const named = { name, exact: true };
    return within.getByRole("button", named).or(within.getByRole("link", named));
  }

  /** Presses each control in turn, in the open dialog if there is one. */
  async press(...names) {
    const foremost = this.find("dialog[open], body:not(:has(dialog[open]))");
    for (const name of names) await this.control(name, foremost).first().tap();
  }

  async tap(squares) {
    for (const name of squares.split(" ")) await this.square(name).tap();
  }

  /** Makes moves such as "e2e4 e7e5", once it is a person's turn. */
  async move(moves) {
    for (const move of moves.split(" ")) {
      await expect(this.square(move.slice(0, 2))).toHaveClass(/pickable/);
      await this.tap(`${move.slice(0, 2)} ${move.slice(2, 4)}`);
    }
  }

  async pick(squares) {
    await this.press("Nobody else is looking");
    await this.tap(squares);
    await this.press("Done");
  }

  peekButton = (seat) => this.strip(seat).locator(".peek");

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Sends a raw touch event, for holds and drags. */
  touch = (type, ...touchPoints) => this.touchAt(undefined, type, ...touchPoints);

  /** The same, stamped with a time in seconds since 1970. */
  async touchAt(timestamp, type, ...touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  async hold(seat) {
    await this.touch("touchStart", await this.centreOf(this.peekButton(seat)));
  }

  async drag(from, to) {
    const [start, end] = [await this.centreOf(this.square(from)), await this.centreOf(this.square(to))];
    await this.touch("touchStart", start);
    await this.touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await this.touch("touchMove", end);
    await this.touch("touchEnd");
  }

  async chooseCard(seat, name) {
    await this.peekButton(seat).tap();
    await this.press(new RegExp(name));
  }

  /** Waits for the panel, which follows the board by two frames. */
  async settle() {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (let frames = 0; frames < 3; frames++) await this.page.evaluate(frame);
  }

  async sees(square, name) {
    await expect(this.square(square)).toHaveAttribute("aria-label", new RegExp(`^${square}, .*${name}`));
  }

  async reads(selector, text) {
    await expect(this.find(selector).first()).toContainText(text);
  }

  saves() {
    const read = () => Object.entries(localStorage).filter(([key]) => key.startsWith("oddboard.game."));
    return this.page.evaluate(read).then(Object.fromEntries);
  }

  /** The actions in the save of the game on the table. */
  async savedActions() {
    const save = (await this.saves())[`oddboard.game.${/game=(\w+)/.exec(this.page.url())[1]}`];
    return save.slice(save.lastIndexOf("]") + 1).trim().split(/\s+/).join(" ");
  }

  /** Takes all the room in local storage, under the key "ballast". */
  async fillStorage() {
    await this.page.evaluate(() => {
      for (let size = 1 << 23, text = ""; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("ballast", text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {
          continue;
        }
      }
    });
  }

  /** Stores settings, such as "typing=1", for the next page to load. */
  async prefer(settings) {
    await this.open();
    await this.page.evaluate((text) => localStorage.setItem("oddboard.settings", text), settings);
    await this.page.goto("about:blank");
  }
}
