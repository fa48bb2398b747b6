// The native game in a real window, on an X server of its own, driven by xdotool.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createInterface} from 'node:readline';
import {PROGRAM, scratchPath} from './native.js';
import {until} from './player.js';

const SETTINGS = '[video]\nwindow_size = 480x270\nframe_cap = 30\n';

/** Starts a program that the test ends when it is over. `lines` collects what it prints. */
export async function startProgram(test, program, words, env) {
  const child = spawn(program, words, {env, stdio: ['ignore', 'pipe', program === 'Xvfb' ? 'ignore' : 'inherit']});
  const ended = once(child, 'exit');
  const lines = [];
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  const stop = () => (child.kill(), ended);
  test.after(stop);
  return {lines, stop, pid: child.pid, firstLine: () => until(`${program} to start`, () => lines[0])};
}

export async function startDesktop(test) {
  const screen = await startProgram(test, 'Xvfb', '-displayfd 1 -screen 0 480x270x24 -nolisten tcp -noreset'.split(' '));
  const env = {...process.env, DISPLAY: `:${await screen.firstLine()}`, SDL_VIDEODRIVER: 'x11',
    SDL_AUDIODRIVER: 'dummy', no_proxy: '*'};
  const folder = scratchPath('data');
  mkdirSync(folder);
  writeFileSync(join(folder, 'settings.ini'), SETTINGS);
  const xdotool = (...words) => execFileSync('xdotool', words.map(String), {env, encoding: 'utf8'});
  return {
    xdotool,
    /** `events(name)` gives the lines of `--events` so far that have that name. */
    async play(...words) {
      const game = await startProgram(test, PROGRAM, ['play', '--data-dir', folder, '--no-gl', '--json', ...words], env);
      const window = xdotool('search', '--all', '--sync', '--onlyvisible', '--pid', game.pid, '--name', '.');
      xdotool('windowfocus', '--sync', window.trim().split('\n').at(-1));
      const events = (name) => game.lines.map((line) => JSON.parse(line)).filter(({event}) => event === name);
      return {...game, events};
    },
    shoot(name) {
      if (process.env.TOMBFALL_SHOTS) {
        execFileSync('import', ['-window', 'root', join(process.env.TOMBFALL_SHOTS, `native-${name}.png`)], {env});
      }
    },
  };
}
