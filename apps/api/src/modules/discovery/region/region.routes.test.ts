import { checkRegion, listAreas, messages } from '@synchronia/domain';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { AREAS } from '../../geo';

const check = (server, latitude, longitude) =>
  server.call(checkRegion, { params: { latitude, longitude } });

describe('serving Kenya', () => {
  const server = useTestServer();

  test.each([
    ['Nairobi', -1.2864, 36.8172],
    ['Lamu', -2.2717, 40.902],
    ['Moyale', 3.527, 39.056],
    ['Busia', 0.4601, 34.1117],
    ['Wasini Island', -4.664, 39.37],
  ])('%s is served', async (_, latitude, longitude) => {
    expect((await check(server, latitude, longitude)).status).toBe(200);
  });

  test.each([
    ['Kampala', 0.3476, 32.5825],
    ['London', 51.5072, -0.1276],
    ['Nairobi with its coordinates swapped', 36.8172, -1.2864],
    ['the North Pole', 90, 180],
  ])('%s is not', async (_, latitude, longitude) => {
    expect(await check(server, latitude, longitude)).toMatchObject({
      status: 404,
      body: { message: messages.region.notServed },
    });
  });

  test.each([
    ['north', 36.8],
    [91, 36.8],
    [-1.28, 181],
    ['NaN', 'Infinity'],
  ])('%s, %s is not a position', async (latitude, longitude) => {
    expect((await check(server, latitude, longitude)).status).toBe(400);
  });

  test('areas with deals on offer come first', async () => {
    const addDealIn = async (name, fields) => {
      const { latitude, longitude } = AREAS.find((area) => area.name === name);
      await addDeal(server.db, await addBusiness(server.db, { name, latitude, longitude }), fields);
    };
    await addDealIn('Kitale');
    await addDealIn('Voi', { endedAt: new Date() });

    const [first, ...rest] = (await server.call(listAreas)).body.areas;
    expect(first).toMatchObject({ name: 'Kitale', hasDeals: true });
    expect(rest.map((area) => area.hasDeals)).toEqual(Array(AREAS.length - 1).fill(false));
  });
});

describe('with REGIONS=UG,TZ', () => {
  const server = useTestServer({ REGIONS: 'UG,TZ' });

  test('Kampala and Arusha are served, and Nairobi is neither served nor listed', async () => {
    expect((await check(server, 0.3476, 32.5825)).status).toBe(200);
    expect((await check(server, -3.3869, 36.683)).status).toBe(200);
    expect((await check(server, -1.2864, 36.8172)).status).toBe(404);
    const { areas } = (await server.call(listAreas)).body;
    expect(areas.map((area) => area.name)).not.toContain('Nairobi');
  });
});
