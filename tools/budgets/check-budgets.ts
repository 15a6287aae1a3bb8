import { buildIfStale } from '../bootstrap/build.mjs';
import type { Outcome } from '../checks/outcome';
import { FEED, type FirstScreen, LANDING, TILL } from './first-screens';
import { weighScripts } from './weigh-scripts';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

export async function checkBudgets(): Promise<Outcome> {
  await buildIfStale(['web', 'backoffice']);
  const screens = [LANDING, FEED, TILL];
  const passed = screens.filter(weigh).length;
  return { passed, failed: screens.length - passed, skipped: 0 };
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
