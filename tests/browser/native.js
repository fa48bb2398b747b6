// The native game, which the browser's results are checked against, and files for it to work on.
import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {deflateSync, gzipSync} from 'node:zlib';
import {ROOT} from './site.js';

export const PROGRAM = process.env.TOMBFALL ?? join(ROOT, 'build/tombfall');
const scratch = mkdtempSync(join(tmpdir(), 'tombfall-browser-'));
process.on('exit', () => rmSync(scratch, {recursive: true}));

export function scratchPath(name) {
  return join(mkdtempSync(`${scratch}/`), name);
}

/** Runs a command with --json, and returns an object for each line. */
export function tombfall(...words) {
  return execFileSync(PROGRAM, [...words, '--json'], {encoding: 'utf8'}).trim().split('\n').map((line) => JSON.parse(line));
}

/** The code of a sprint so short that any steering finishes it. */
export function shortSprint(preset = 'arcade', seed = 3) {
  return tombfall('bot', '--preset', preset, '--seed', String(seed), '--mode', 'sprint', '--depth', '3')[0].code;
}

/** The code of a run that never ends, however long a test takes. */
export function practice(preset) {
  return tombfall('rules', '--preset', preset, '--seed', '3', '--mode', 'practice')[0].code;
}

export function recordBot(...options) {
  const path = scratchPath('run.tfr');
  tombfall('bot', '--record', path, ...options);
  return path;
}

/** Where fields are in a replay's bytes; see docs/formats.md. */
export function offsetsOf(bytes) {
  const ticks = 14 + bytes.readUInt16LE(10);
  const madeBy = ticks + 62;
  return {ticks, madeBy, changeCount: madeBy + 2 + bytes[madeBy + 1]};
}

/** The fragment of a link for these parts of a replay, with their checksum after them. */
export function linkOf(...parts) {
  const bytes = Buffer.concat(parts);
  const checksum = gzipSync(bytes).subarray(-8, -4); // gzip ends with the same CRC-32, and a length
  return `#run=${deflateSync(Buffer.concat([bytes, checksum])).toString('base64url')}`;
}
