import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from '../bootstrap/build.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import type { Outcome } from '../checks/outcome';
import { FEED, type FirstScreen, LANDING, TILL } from './first-screens';
import { weighScripts } from './weigh-scripts';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

export async function checkBudgets(): Promise<Outcome> {
  await buildIfStale(['web', 'backoffice']);
  const results = [...[LANDING, FEED, TILL].map(weigh), keepsBackOfficeApart()];
  const passed = results.filter(Boolean).length;
  return { passed, failed: results.length - passed, skipped: 0 };
}

const BACK_OFFICE = /\/api\/v1\/(partner|staff|ops)\/|Synchronia (Business|Biashara)/;

function scriptsOfBackOfficeIn(app: FirstScreen['app']) {
  const folder = fromRoot('dist/apps', app, 'assets');
  return readdirSync(folder).filter(
    (name) => name.endsWith('.js') && BACK_OFFICE.test(readFileSync(join(folder, name), 'utf8')),
  );
}

/** Its calls and its words are in its own build, and in no script of a shopper's. */
function keepsBackOfficeApart() {
  const strays = scriptsOfBackOfficeIn('web');
  console.log(`Shoppers' scripts with some of the back office: ${strays.join(', ') || 'none'}`);
  return !strays.length && scriptsOfBackOfficeIn('backoffice').length > 0;
}

/** Prints what the screen weighs, and says whether that fits. */
function weigh(screen: FirstScreen): boolean {
  const { name, budgetBytes } = screen;
  const { scripts, totalBytes } = weighScripts(screen);
  const fits = totalBytes <= budgetBytes;

  const relation = fits ? 'within' : 'OVER';
  console.log(`The ${name} needs ${kilobytes(totalBytes)}: ${relation} ${kilobytes(budgetBytes)}`);
  if (!fits) for (const { file, bytes } of scripts) console.log(`  ${kilobytes(bytes)}\t${file}`);
  return fits;
}
