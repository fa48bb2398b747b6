// Drives the game in Debian's Chromium as a player would. Every wait is for a condition.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {chromium} from 'playwright-core';

const PATIENCE_MS = Number(process.env.TOMBFALL_PATIENCE_MS ?? 180000);

export const DEVICES = {
  desk: {viewport: {width: 1280, height: 720}},
  small: {viewport: {width: 480, height: 270}}, // where size does not matter, since it draws faster
  upright: {viewport: {width: 390, height: 844}, hasTouch: true, isMobile: true},
  sideways: {viewport: {width: 844, height: 390}, hasTouch: true, isMobile: true},
};

export function launch(...flags) {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim();
  return chromium.launch({executablePath, args: ['--enable-unsafe-swiftshader', ...flags]});
}

export async function until(what, condition) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await condition();
    if (result) {
      return result;
    }
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

/** A profile that has never seen the game. */
export async function newProfile(browser, device, options = {}) {
  const profile = await browser.newContext({...DEVICES[device], serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'], ...options});
  profile.setDefaultTimeout(PATIENCE_MS);
  profile.device = device;
  return profile;
}

export class Player {
  static async open(profile, url) {
    const player = new Player(await profile.newPage());
    await player.visit(url);
    return player;
  }

  constructor(page) {
    this.page = page;
    this.device = page.context().device;
    this.touches = Boolean(DEVICES[this.device].hasTouch);
    this.errors = [];
    page.on('pageerror', (error) => this.errors.push(error));
  }

  async visit(url) {
    await this.page.goto('about:blank');
    await this.page.goto(url);
    await this.page.evaluate(async () => {
      globalThis.game = await (await import(document.querySelector('script').src)).started;
    });
  }

  async outline() {
    assert.deepEqual(this.errors, []);
    return this.page.evaluate(() => globalThis.game.outline());
  }

  /** All that the screen says, in the picture or on the page's controls. */
  async text() {
    const {lines, parts} = await this.outline();
    return [...lines.map((line) => line.text), ...parts.map((part) => `${part.label} ${part.value}`)]
      .join(' ').replaceAll(/\s+/g, ' ');
  }

  reach(screen) {
    return until(`the screen "${screen}"`, async () => (await this.outline()).screen === screen);
  }

  read(text) {
    return until(`the text "${text}"`, async () => (await this.text()).includes(text));
  }

  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  async tap(name) {
    await this.page.getByRole('button', {name, exact: typeof name === 'string'}).first().tap();
    await this.frames();
  }

  /** Chooses the line of the menu that starts with `label`, by touch or by the arrow keys. */
  async choose(label) {
    const items = async () => (await this.outline()).parts.filter((part) => part.kind === 'item');
    const wanted = await until(`the line "${label}"`, async () =>
      (await items()).find((item) => item.label.startsWith(label)));
    if (this.touches) {
      await this.tap(`${wanted.label} ${wanted.value}`.trim());
      return;
    }
    while ((await items()).find((item) => item.marked).label !== wanted.label) {
      await this.press('ArrowDown');
    }
    await this.press('Enter');
  }

  async back() {
    await (this.touches ? this.page.locator('#buttons > button').last().tap() : this.press('Escape'));
    await this.frames();
  }

  async enterText(text) {
    await this.reach('entry');
    await this.page.keyboard.type(text);
    await this.frames();
    await this.press('Enter');
  }

  /** Puts fingers at these points of the screen, and lifts any others. */
  async fingers(...points) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const type = points.length === 0 ? 'touchEnd' : points.length > (this.down ?? 0) ? 'touchStart' : 'touchMove';
    this.down = points.length;
    await this.session.send('Input.dispatchTouchEvent', {type, touchPoints: points.map((point, id) => ({...point, id}))});
  }

  async middleOf(selector, right = 0, down = 0) {
    const {x, y, width, height} = await this.page.locator(selector).boundingBox();
    return {x: x + width / 2 + right, y: y + height / 2 + down};
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Saves a screenshot, if TOMBFALL_SHOTS names a folder. */
  async shoot(name) {
    if (process.env.TOMBFALL_SHOTS) {
      await this.frames();
      await this.page.screenshot({path: join(process.env.TOMBFALL_SHOTS, `${this.device}-${name}.png`)});
    }
  }
}
