import { paths } from '@synchronia/domain';
import type { Row } from '../report';
import { floorMs, largestPaint } from './largest-paint';
import { medianOfRuns } from './median-of-runs';
import type { Rig } from './rig';

export async function measureLanding(rig: Rig): Promise<Row[]> {
  // The server's first answers are slow, and so is the browser's first tab.
  await largestPaint(rig, paths.landing);
  const { paint, floor } = await medianOfRuns('Landing', rig.runs, async () => {
    const { ms, picture } = await largestPaint(rig, paths.landing);
    return { paint: ms, floor: await floorMs(rig, picture) };
  });
  const measure = 'Landing, largest contentful paint';
  return [{ measure, value: paint, baseline: floor, unit: 'ms', target: { atMost: 1.3 } }];
}
