import {
  editPartnerBusiness,
  editPartnerDeal,
  endPartnerDeal,
  FALLBACK_COORDINATES,
  getPartnerBusiness,
  listBusinessDeals,
  listExploreResults,
  listNearbyDeals,
  listPartnerDeals,
  postPartnerDeal,
} from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { sql } from 'kysely';
import { OPERATOR } from '../../../platform/actor';
import { allRows } from '../../../testing/all-rows';
import { runCommand } from '../../../testing/in-process-command';
import { addPartner } from '../../../testing/partners';
import { addShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';
import { importStock } from './import-stock';
import { finishImport } from './import-turn';
import { SHORT_MS } from './staged-changes';

const server = useTestServer({ RATE_LIMIT: 'off' });
const cwd = scratchFolder();
const CHAI = { ref: 'C1', headline: 'Chai', category: 'Treats', price: 300 };
const SAMOSA = { headline: 'Samosa', category: 'Treats', price: 80 };
let shopper, partner, chai;

const rowsOf = (deals, business = { name: 'Kona', position: FALLBACK_COORDINATES }) =>
  deals.map((deal, index) => ({ row: index + 1, business, deal }));
const importing = (rows, options) => importStock(server.services, OPERATOR, rows, options);
const listed = async () =>
  (await partner.call(listPartnerDeals, {})).body.deals.sort((a, b) =>
    a.deal.localeCompare(b.deal),
  );
const write = async (contract, body, id = chai.id) =>
  expect((await partner.call(contract, { params: { id }, body })).status).toBe(200);

/** Runs `action`, in PL/pgSQL, before each such statement. */
const fault = (name, statement, action) =>
  sql
    .raw(
      `create function ${name}() returns trigger language plpgsql as $$ begin ${action}; return null; end $$;
      create trigger ${name} before ${statement} execute function ${name}()`,
    )
    .execute(server.db);
const mend = () =>
  sql`drop function if exists first_fault, second_fault cascade`.execute(server.db);

beforeAll(async () => void (shopper = await addShopper(server)));
beforeEach(async () => {
  await server.db.deleteFrom('businesses').execute();
  partner = await addPartner(server, { name: 'Kona' });
  await importing(rowsOf([CHAI]));
  [chai] = await listed();
});
afterEach(mend);

async function whatAnyoneSees() {
  const shown = async (contract, request) => (await shopper.call(contract, request)).body;
  return [
    await shown(listNearbyDeals, { params: { ...FALLBACK_COORDINATES, distance: 6000 } }),
    await shown(listBusinessDeals, { query: { bsnId: partner.id } }),
    await shown(listExploreResults, { query: { keyword: 'zanzibari' } }),
    await shown(listExploreResults, { query: { keyword: 'zanzibary' } }),
    await (await fetch(`${server.url}/sitemap.xml`)).text(),
    await listed(),
    ...(await Promise.all(
      [['deals', 'list'], ['businesses', 'list'], ['export'], ['pictures']].map((args) =>
        runCommand(server, cwd, ...args),
      ),
    )),
  ];
}

describe('an import that dies with all of its drafts written', () => {
  const NEW_BUSINESS = { name: 'Zanzibari', position: FALLBACK_COORDINATES };
  let seen, stock;
  const storedStock = async () => {
    const { deals, businesses, stock_words, imports, staged_changes } = await allRows(server.db);
    return { deals, businesses, stock_words, imports, staged_changes };
  };

  beforeEach(async () => {
    [seen, stock] = [await whatAnyoneSees(), await storedStock()];
    await fault('first_fault', 'update on imports', `raise 'died'`);
    await fault('second_fault', 'delete on staged_changes', `raise 'is dead'`);
    const pictured = {
      ...SAMOSA,
      headline: 'Zanzibari mix',
      images: ['https://pictures.example/a.png'],
    };
    const rows = [...rowsOf([{ ...CHAI, price: 1 }, SAMOSA]), ...rowsOf([pictured], NEW_BUSINESS)];
    await expect(importing(rows)).rejects.toThrow('died');
    expect((await storedStock()).deals).toHaveLength(3);
  });

  test('shows nobody anything, and is gone after the next start', async () => {
    expect(await whatAnyoneSees()).toEqual(seen);
    await mend();
    await finishImport(server.services);
    expect(await storedStock()).toEqual(stock);
  });

  test('does not stand in the way of a deal like its draft, nor take it along', async () => {
    await write(postPartnerDeal, { deal: 'Samosa', category: 'Treats', price: 90 });
    await mend();
    await importing([]);
    expect(await listed()).toMatchObject([{ price: 300 }, { deal: 'Samosa', price: 90 }]);
  });
});

test('an import that dies while it changes stored deals is whole or absent after the next start', async () => {
  // The pause ends the embedded database's transaction right after the switch.
  await fault('first_fault', 'update on imports', `perform pg_sleep(${(2 * SHORT_MS) / 1000})`);
  await fault('second_fault', 'update on deals', `raise 'died'`);
  await expect(importing(rowsOf([{ ...CHAI, price: 1 }, SAMOSA]))).rejects.toThrow('died');
  await mend();
  await finishImport(server.services);
  const prices = (await listed()).map(({ price }) => price);
  expect(prices).toEqual(server.services.settings.databaseUrl ? [300] : [1, 80]);
});

describe('a write that is made after an import has read its row', () => {
  test.each([
    ['another value', { stock: 5 }, { price: 200 }, { stock: 5, price: 200 }],
    ['the same value', { price: 450 }, { price: 200, stock: 9 }, { price: 450, stock: 9 }],
    [
      'the price of a deal that becomes a group deal',
      { price: 450 },
      { participants: 3, pricePerParticipant: 250 },
      { price: 450, participants: 3, price_per_participant: 250 },
    ],
    [
      'a day that contradicts the import',
      { ends: '2990-01-01' },
      { startsAt: new Date('2995-01-01'), stock: 9 },
      { ends: '2990-01-01', starts: null, stock: 9 },
    ],
  ])(
    'to %s stands, beside the rest of the import and through the next',
    async (_, edit, said, expected) => {
      const rows = rowsOf([{ ...CHAI, ...said }]);
      await importing(rows, { beforeStoring: () => write(editPartnerDeal, edit) });
      expect(await listed()).toMatchObject([expected]);
      await importing(rows);
      expect(await listed()).toMatchObject([expected]);
    },
  );

  test('to end the deal leaves it ended', async () => {
    await importing(rowsOf([{ ...CHAI, price: 200 }]), {
      beforeStoring: () => write(endPartnerDeal),
    });
    expect(await listed()).toMatchObject([{ price: 200, status: 'ended' }]);
  });

  test.each([undefined, 'S1'])(
    'to post its new deal, with the ref %s, makes no twin',
    async (ref) => {
      const body = { ref, deal: 'Samosa', category: 'Treats', price: 90 };
      await importing(rowsOf([{ ...SAMOSA, ref }]), {
        beforeStoring: () => write(postPartnerDeal, body),
      });
      expect(await listed()).toMatchObject([{ deal: 'Chai' }, { deal: 'Samosa', price: 90 }]);
    },
  );

  test('to take the ref that the import is giving to another deal keeps it', async () => {
    await importing(rowsOf([SAMOSA]));
    const body = { ref: 'S1', deal: 'Tea', category: 'Treats', price: 90 };
    await importing(rowsOf([{ ...SAMOSA, ref: 'S1', price: 70 }]), {
      beforeStoring: () => write(postPartnerDeal, body),
    });
    expect(await listed()).toMatchObject([{ ref: 'C1' }, { ref: null, price: 70 }, { ref: 'S1' }]);
  });

  test('to move the business takes the new deals along, and keeps the new details', async () => {
    const moved = { latitude: -4.05, longitude: 39.67 };
    await importing(rowsOf([SAMOSA], { name: 'Kona', whatsapp: '+254712345678' }), {
      beforeStoring: () => write(editPartnerBusiness, moved),
    });
    const { business } = (await partner.call(getPartnerBusiness)).body;
    expect(business).toMatchObject({
      whatsappNumber: '+254712345678',
      Location: { coordinates: [39.67, -4.05] },
    });
    const deals = await server.db.selectFrom('deals').select(['latitude', 'longitude']).execute();
    expect(deals).toEqual([moved, moved]);
  });
});

test('a sync does not end a deal that is posted while it runs', async () => {
  async function* rows() {
    await write(postPartnerDeal, { deal: 'Tea', category: 'Treats', price: 90 });
    yield* rowsOf([SAMOSA]);
  }
  await importing(rows(), { sync: true });
  expect((await listed()).map(({ status }) => status)).toEqual(['ended', 'live', 'live']);
});

test('a typed record is held to the same rules as a row of a sheet', async () => {
  const { rejected } = await importing([
    ...rowsOf([
      { ...SAMOSA, price: 1.005 },
      { ...SAMOSA, headline: ' ' },
    ]),
    { row: 3, business: { name: 'Far', position: { latitude: 50, longitude: 0 } } },
  ]);
  expect(rejected.map(({ reason }) => reason)).toEqual([
    'price "1.005" has a part of a cent',
    'the deal headline is missing',
    expect.stringContaining('outside the served region'),
  ]);
});
