import { listExploreResults } from '@synchronia/domain';
import { addCrowd } from '../../../testing/crowd';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const CENTRE = { latitude: 0.005, longitude: 37.005 };
let shopper;

// 25 km north of the centre is at 0.2298°, inside the spot that runs from 0.22° to 0.23°.
const LATITUDES = { Near: 0.01, Inside: 0.2297, Outside: 0.2299, Beyond: 0.2301 };

beforeAll(async () => {
  const [caller, ...people] = await addCrowd(server, 5);
  shopper = caller;
  for (const [index, [name, latitude]] of Object.entries(LATITUDES).entries()) {
    const place = { ...CENTRE, latitude };
    const business = await addBusiness(server.db, { name: `Pilau ${name}`, ...place });
    await addDeal(server.db, business, { headline: name });
    await server.db
      .updateTable('users')
      .set({ username: name, profession: 'Pilau cook', ...place })
      .where('id', '=', people[index]._id)
      .execute();
  }
});

async function find(query) {
  const { results, businesses } = (await shopper.call(listExploreResults, { query })).body;
  return {
    people: results.flatMap(({ username }) => username ?? []).sort(),
    deals: results.flatMap(({ adTitle }) => adTitle ?? []).sort(),
    businesses: businesses.map(({ name }) => name).sort(),
  };
}

test('an area keeps deals and businesses by their position, and people by their spot alone', async () => {
  const nearby = { people: ['Inside', 'Near', 'Outside'], deals: ['Inside', 'Near'] };
  expect(await find({ keyword: 'pilau', ...CENTRE })).toEqual({
    ...nearby,
    businesses: ['Pilau Inside', 'Pilau Near'],
  });
  expect(await find(CENTRE)).toMatchObject(nearby);
  expect((await find({ keyword: 'pilau' })).deals).toHaveLength(4);
});

test('half a position is refused, naming the missing half', async () => {
  const { status, body } = await shopper.call(listExploreResults, { query: { latitude: 1 } });
  expect([status, Object.keys(body.fields)]).toEqual([400, ['longitude']]);
});
