import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { fromRoot } from '../bootstrap/workspace.mjs';
import type { FirstScreen } from './first-screens';
import { type Manifest, neededScripts } from './needed-scripts';

const readBuilt = (file: string) => readFileSync(fromRoot('dist/apps/web', file));

/** The screen's scripts in the present build, heaviest first. */
export function weighScripts({ entries }: FirstScreen) {
  const manifest: Manifest = JSON.parse(readBuilt('.vite/manifest.json').toString());
  const scripts = neededScripts(manifest, entries)
    .map((file) => ({ file, bytes: brotliCompressSync(readBuilt(file)).length }))
    .sort((a, b) => b.bytes - a.bytes);
  return { scripts, totalBytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0) };
}
