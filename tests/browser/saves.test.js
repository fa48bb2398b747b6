// What the player has done is kept, whatever happens to the tab.
import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {test} from 'node:test';
import {recordBot, scratchPath, shortSprint} from './native.js';
import {Player, useBrowser} from './player.js';

const shared = useBrowser();

async function highScoreCount(player) {
  await player.choose('SIGN YOUR');
  await player.reach('scores');
  return (await player.text()).match(/\d{4}-\d\d-\d\d/g).length;
}

test('two tabs, and a third after both have closed, see one table of scores', async () => {
  const url = `${shared.host.url}?code=${shortSprint()}`;
  const first = await shared.open('small');
  const profile = first.page.context();
  const second = await Player.open(profile, url);
  await second.finishRun();
  await second.page.close();
  await first.choose('MODES');
  await first.choose('ENTER SEED');
  await first.enterText(shortSprint('arcade', 4));
  await first.choose('START');
  await first.finishRun();
  assert.equal(await highScoreCount(first), 2);
  await first.page.close();
  const third = await Player.open(profile, url);
  await third.finishRun();
  assert.equal(await highScoreCount(third), 3);
});

test('all data moves to another browser as one file', async () => {
  const from = await shared.open('small', `?code=${shortSprint()}`);
  await from.finishRun();
  await from.choose('BACK');
  await from.openSettings('Files');
  const path = await from.download(() => from.choose('EXPORT'));
  const to = await shared.open('upright');
  await to.openSettings('Files');
  await to.pickFile(() => to.choose('IMPORT'), path);
  await to.read('has been imported');
  const storage = (player) => player.page.evaluate(() => ({...localStorage}));
  assert.deepEqual(await storage(to), await storage(from));
  assert.ok((await to.stored()).some((key) => key.endsWith('.tfr')));

  const bad = scratchPath('bad.json');
  writeFileSync(bad, JSON.stringify({format: 'tombfall data 1', files: {'new.ini': '', '../shaders/quad.vert': ''}}));
  await to.pickFile(() => to.choose('IMPORT'), bad);
  await to.read('bad.json cannot be opened');
  assert.deepEqual(await storage(to), await storage(from));
});

test('a replay can be picked, dropped, or fetched from beside the page', async () => {
  const path = recordBot('--depth', '30');
  const player = await shared.open('small');
  await player.openSettings('Files');
  await player.pickFile(() => player.choose('OPEN A REPLAY'), path);
  await player.reach('watch');
  await player.back();
  await player.reach('settings');
  await player.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'run.tfr'));
    dispatchEvent(new DragEvent('drop', {dataTransfer}));
  }, [...readFileSync(path)]);
  await player.reach('watch');
  shared.host.extra['runs/1.tfr'] = readFileSync(path);
  await player.visit(`${shared.host.url}?watch=runs/1.tfr`);
  await player.reach('watch');
});

const FAULTS = {
  'turned off': () => Object.defineProperty(globalThis, 'localStorage', {
    get() {
      throw new DOMException('denied', 'SecurityError');
    },
  }),
  'full': () => {
    for (let size = 1 << 22; size >= 1 && location.protocol === 'http:';) {
      try {
        localStorage.setItem(`filler ${localStorage.length}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, the game says so and still plays`, async () => {
    const player = await shared.open('small', `?code=${shortSprint()}`, {prepare: cause});
    await Promise.all([player.read(`storage is ${fault}`), player.finishRun()]);
    assert.equal(await highScoreCount(player), 1);
  });
}
