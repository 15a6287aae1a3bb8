import { SetupError } from '../bootstrap/workspace.mjs';

export type Manifest = Record<string, { file: string; imports?: string[] }>;

/** The files of `entries` and of all that they import statically, each once. */
export function neededScripts(manifest: Manifest, entries: string[]): string[] {
  const keys = new Set(entries);
  const files = new Set<string>();
  for (const key of keys) {
    const chunk = manifest[key];
    if (!chunk) throw new SetupError(`The web build has no chunk for ${key}.`);
    files.add(chunk.file);
    for (const imported of chunk.imports ?? []) keys.add(imported);
  }
  return [...files].filter((file) => file.endsWith('.js'));
}
