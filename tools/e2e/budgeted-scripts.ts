import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FEED, LANDING } from '../budgets/first-screens';
import { neededScripts } from '../budgets/needed-scripts';

/** The scripts of each first screen, in the copy of the build that is in `folder`. */
export function budgetedScripts(folder: string) {
  const manifest = JSON.parse(
    readFileSync(join(folder, 'dist/apps/web/.vite/manifest.json'), 'utf8'),
  );
  return {
    landing: neededScripts(manifest, LANDING.entries),
    feed: neededScripts(manifest, FEED.entries),
  };
}
