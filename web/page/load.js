// Fetches the compiled game and its data, and puts the data on the game's file system.
import contents from './contents.js';
import createProgram from './tombfall.js';

/** @typedef {import('./tombfall.js').Program} Program */

const RETRY_MS = 10000;

/** @param {string} name */
async function fetchOwn(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name} could not be fetched (HTTP ${response.status}).`);
  }
  return response;
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 */
async function fetchCompressed(name, onBytes) {
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const {body} = await fetchOwn(name);
  const stream = body?.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Writes a file, and makes its folder if need be.
 * @param {Program} program
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(program, path, bytes) {
  program.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  program.FS.writeFile(path, bytes);
}

/**
 * Returns the program, ready for its main() to be called.
 * @param {object} options are given to Emscripten's module.
 * @param {(fraction: number) => void} onProgress
 */
export async function loadProgram(options, onProgress) {
  let received = 0;
  const count = (/** @type {number} */ bytes) => onProgress((received += bytes) / contents.bytes);
  const [wasmBinary, data] =
    await Promise.all([fetchCompressed('program.bin', count), fetchCompressed('data.bin', count)]);
  const program = await createProgram({...options, wasmBinary});
  let at = 0;
  for (const [name, size] of contents.data) {
    putFile(program, `/${name}`, data.subarray(at, at += size));
  }
  // The game takes an empty music file for one that has not arrived, and looks at it again later.
  contents.music.forEach((name) => putFile(program, `/${name}`, new Uint8Array()));
  return program;
}

/**
 * Fetches the music one file at a time, and keeps trying while the network is down.
 * @param {Program} program
 */
export async function loadMusic(program) {
  const wanted = [...contents.music];
  while (wanted.length > 0) {
    try {
      const bytes = await (await fetchOwn(wanted[0])).arrayBuffer();
      putFile(program, `/${wanted.shift()}`, new Uint8Array(bytes));
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
