import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { buildIfStale } from '../bootstrap/build.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import type { Outcome } from '../checks/outcome';
import { FEED, type FirstScreen, LANDING } from './first-screens';
import { type Manifest, neededScripts } from './needed-scripts';

const readBuilt = (file: string) => readFileSync(fromRoot('dist/apps/web', file));
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

export async function checkBudgets(): Promise<Outcome> {
  await buildIfStale(['web']);
  const manifest: Manifest = JSON.parse(readBuilt('.vite/manifest.json').toString());
  const screens = [LANDING, FEED];
  const passed = screens.filter((screen) => weigh(screen, manifest)).length;
  return { passed, failed: screens.length - passed, skipped: 0 };
}

/** Prints what the screen weighs, and says whether that fits. */
function weigh({ name, entries, budgetBytes }: FirstScreen, manifest: Manifest): boolean {
  const scripts = neededScripts(manifest, entries)
    .map((file) => ({ file, bytes: brotliCompressSync(readBuilt(file)).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const totalBytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
  const fits = totalBytes <= budgetBytes;

  const relation = fits ? 'within' : 'OVER';
  console.log(`The ${name} needs ${kilobytes(totalBytes)}: ${relation} ${kilobytes(budgetBytes)}`);
  if (!fits) for (const { file, bytes } of scripts) console.log(`  ${kilobytes(bytes)}\t${file}`);
  return fits;
}
