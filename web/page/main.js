// Loads the game, joins it to the page, and gives it a frame at each refresh of the display.
import {Clipboard} from './clipboard.js';
import {Game} from './game.js';
import {loadMusic, loadProgram} from './load.js';
import {DATA_FOLDER, Saves} from './saves.js';
import {setFullscreen, shareKeys, startSoundOnGesture, watchTab} from './tab.js';

const AUDIO_RATE = 32000; // the game's own, which saves SDL from converting

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
const loading = /** @type {HTMLElement} */ (document.getElementById('loading'));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById('progress'));
const failure = /** @type {HTMLElement} */ (document.getElementById('failure'));

/** @param {unknown} error */
function showFailure(error) {
  loading.hidden = false;
  progress.hidden = true;
  failure.textContent = `The game cannot go on. ${error instanceof Error ? error.message : error} ` +
    'Reload the page to try again.';
}

/** @param {Game} game */
function animate(game) {
  try {
    game.frame();
  } catch (error) {
    showFailure(error);
    throw error;
  }
  if (!game.ended) {
    requestAnimationFrame(() => animate(game));
  }
}

/**
 * Music and the offline copy wait until the title can be used.
 * @param {Game} game
 */
async function fetchTheRest(game) {
  await loadMusic(game.program);
  await navigator.serviceWorker?.register('worker.js');
}

async function start() {
  const page = {};
  let complaint = '';
  const printErr = (/** @type {string} */ line) => console.warn(complaint = line);
  const program = await loadProgram({canvas, page, printErr}, (done) => progress.value = done);
  const game = new Game(program);
  const clipboard = new Clipboard(game);
  new Saves(game);
  let running = false;
  Object.assign(page, {
    run: () => running = true,
    presented: () => {},
    setFullscreen: (/** @type {boolean} */ on) => setFullscreen(game, on),
    copy: (/** @type {string} */ text) => clipboard.copy(text),
    takePaste: () => clipboard.take(),
  });
  const audioContext = new AudioContext({sampleRate: AUDIO_RATE});
  program.SDL2 = {audioContext};
  startSoundOnGesture(audioContext);
  shareKeys();
  program.callMain(['play', '--data-dir', DATA_FOLDER]);
  if (!running) {
    throw new Error(complaint);
  }
  watchTab(game, canvas);
  animate(game);
  loading.hidden = true;
  fetchTheRest(game).catch(console.warn);
  return game;
}

export const started = start();
started.catch(showFailure);
