// The browser's build plays every replay exactly as the native one does.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {recordBot, tombfall} from './native.js';
import {newProfile, useBrowser} from './player.js';
import {ROOT, SITE} from './site.js';

const shared = useBrowser();

/** Runs `tombfall verify` in the very program that the page loads. */
async function verifyInBrowser(paths) {
  const release = readdirSync(SITE).find((name) => name.startsWith('release-'));
  const page = await (await newProfile(shared.browser, 'small')).newPage();
  shared.host.extra['blank.html'] = '<!DOCTYPE html>';
  await page.goto(`${shared.host.url}blank.html`);
  return page.evaluate(async ([folder, files]) => {
    const {loadProgram} = await import(`./${folder}/load.js`);
    const lines = [];
    const program = await loadProgram({print: (line) => lines.push(JSON.parse(line))}, () => {});
    files.forEach((bytes, i) => program.FS.writeFile(`/tmp/${i}.tfr`, new Uint8Array(bytes)));
    program.callMain(['verify', '--json', ...files.map((_, i) => `/tmp/${i}.tfr`)]);
    return lines;
  }, [release, paths.map((path) => [...readFileSync(path)])]);
}

async function assertAgreement(paths) {
  const essence = ({valid, hash, ticks, score}) => ({valid, hash, ticks, score});
  const native = tombfall('verify', ...paths).map(essence);
  assert.equal(native.filter(({valid}) => valid).length, paths.length);
  assert.deepEqual((await verifyInBrowser(paths)).map(essence), native);
}

test('every golden replay has the same hash', async (t) => {
  const folder = join(ROOT, 'tests/golden');
  const paths = readdirSync(folder, {recursive: true}).filter((name) => name.endsWith('.tfr'));
  assert.ok(paths.length >= 21);
  await assertAgreement(paths.map((name) => join(folder, name)));
  t.diagnostic(`${paths.length} replays`);
});

test('runs that are recorded natively today verify in the browser', async () => {
  await assertAgreement(['arcade', 'descent'].flatMap((preset) => ['solo', 'versus'].map((party) =>
    recordBot('--preset', preset, '--party', party, '--seed', '5', '--fallible', '--depth', '300'))));
});
