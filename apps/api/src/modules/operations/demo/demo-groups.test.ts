import { FALLBACK_COORDINATES, listNearbyGroups } from '@synchronia/domain';
import { addCrowd } from '../../../testing/crowd';
import { HOUR_MS, join } from '../../../testing/group-steps';
import { useTestServer } from '../../../testing/test-server';
import { loadDemo } from './load-demo';

const server = useTestServer({ DEMO: '1' });

test('the demo has groups to join, one a seat from full, after visitors fill them and years on', async () => {
  await loadDemo(server.services);
  const [visitor] = await addCrowd(server, 1);
  const nearlyFull = async () => {
    const { groups } = (await visitor.call(listNearbyGroups, { params: FALLBACK_COORDINATES }))
      .body;
    expect(groups.length).toBeGreaterThan(2);
    return groups.filter(({ seats, seatsTaken }) => seatsTaken === seats - 1);
  };

  for (const waitMs of [60_000, 3 * 365 * 24 * HOUR_MS]) {
    const groups = await nearlyFull();
    expect(groups).not.toEqual([]);
    for (const group of groups) expect((await join(visitor, group)).group.status).toBe('complete');
    server.advanceClock(waitMs);
    await server.runDueJobs();
  }
  expect(await nearlyFull()).not.toEqual([]);
});
