import type { Row } from '../report';
import { everyRoute } from './every-route';
import { median } from './median-of-runs';
import { openTab, type Rig } from './rig';

type Route = Awaited<ReturnType<typeof everyRoute>>[number];
type Shift = PerformanceEntry & { value: number; sources: { node: Node | null }[] };

export async function measureShift(rig: Rig): Promise<Row[]> {
  const routes = await everyRoute(rig);
  const shifts = [];
  for (const route of routes) {
    const loads = [await loadRoute(rig, route)];
    // Five loads of every route would take ten minutes, so only one that moved is loaded again.
    while (loads[0]?.shift && loads.length < rig.runs) loads.push(await loadRoute(rig, route));
    const shift = median(loads.map((load) => load.shift));
    console.error(`Shift ${shift.toFixed(4)} ${route.path} ${loads[0]?.moved}`);
    shifts.push(shift);
  }
  const measure = `Layout shift, worst of ${routes.length} routes`;
  return [{ measure, value: Math.max(...shifts), unit: '', target: { atMost: 0.02 } }];
}

/** The sum of all shifts in a cold load, and the words of what moved. */
async function loadRoute(rig: Rig, { path, isSignedIn }: Route) {
  const phone = await rig.newPhone({ isSignedIn });
  const { page } = await openTab(phone);
  await page.goto(path);
  await page.waitForFunction(
    () =>
      document.querySelector('html:not([data-waiting]) :is(h1, h2)') &&
      !document.querySelector(
        '[role=status][aria-label], [role=progressbar][aria-label^=Loading]:not([data-testid=next-page-loader] *)',
      ),
  );
  await rig.link.quietFor(600);
  const result = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as Shift[];
    const words = shifts.map(({ sources }) => sources[0]?.node?.textContent?.slice(0, 30));
    return { shift: shifts.reduce((sum, { value }) => sum + value, 0), moved: words.join(' | ') };
  });
  await phone.close();
  return result;
}
