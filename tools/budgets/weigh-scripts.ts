import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import type { FirstScreen } from './first-screens';

export type Manifest = Record<string, { file: string; imports?: string[] }>;

/** The files of `entries` and of all that they import statically, each once. */
export function neededScripts(manifest: Manifest, entries: string[]): string[] {
  const keys = new Set(entries);
  const files = new Set<string>();
  for (const key of keys) {
    const chunk = manifest[key];
    if (!chunk) throw new SetupError(`The build has no chunk for ${key}.`);
    files.add(chunk.file);
    for (const imported of chunk.imports ?? []) keys.add(imported);
  }
  return [...files].filter((file) => file.endsWith('.js'));
}

/** The screen's scripts in the present build, heaviest first. */
export function weighScripts({ app, entries }: FirstScreen) {
  const readBuilt = (file: string) => readFileSync(fromRoot('dist/apps', app, file));
  const manifest: Manifest = JSON.parse(readBuilt('.vite/manifest.json').toString());
  const scripts = neededScripts(manifest, entries)
    .map((file) => ({ file, bytes: brotliCompressSync(readBuilt(file)).length }))
    .sort((a, b) => b.bytes - a.bytes);
  return { scripts, totalBytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0) };
}
