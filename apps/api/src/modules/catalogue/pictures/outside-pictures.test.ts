import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  editPartnerBusiness,
  editPartnerDeal,
  FALLBACK_COORDINATES,
  getBusiness,
  getPublicBusiness,
  getPublicDeal,
  getPartnerBusiness,
  getPartnerDeal,
  listNearbyDeals,
  postPartnerDeal,
} from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { runCommand } from '../../../testing/in-process-command';
import { addPartner } from '../../../testing/partners';
import { square, usePictureHost } from '../../../testing/picture-host';
import { addShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const HOUR_MS = 3_600_000;
const server = useTestServer();
const host = usePictureHost();
const cwd = scratchFolder();
const run = (...args) => runCommand(server, cwd, ...args);
let partner, shopper;

beforeAll(async () => {
  server.services.fetchPicture = host.fetcher();
  shopper = await addShopper(server);
});
beforeEach(async () => {
  await server.db.deleteFrom('businesses').execute();
  await server.db.deleteFrom('outsidePictures').execute();
  partner = await addPartner(server, { name: 'Kona' });
  host.answers = { '/a': await square('red'), '/logo': await square('blue') };
});

function runJobsAfter(hours) {
  server.advanceClock(hours * HOUR_MS);
  return server.runDueJobs();
}
const at = (path) => host.url + path;
const post = async (...paths) => {
  const body = { deal: 'Chai', category: 'Treats', price: 50, images: paths.map(at) };
  return (await partner.call(postPartnerDeal, { body })).body.deal;
};
const asListed = async ({ id }) =>
  (await partner.call(getPartnerDeal, { params: { id } })).body.deal;
async function shown() {
  const params = { distance: 1000, ...FALLBACK_COORDINATES };
  return (await shopper.call(listNearbyDeals, { params })).body.deals[0];
}
async function importSheet(images, logo = '') {
  writeFileSync(
    join(cwd, 'a.csv'),
    `business,deal,category,price,images,logo\nKona,Chai,Treats,50,${images},${logo}`,
  );
  return run('import', 'a.csv', '--json');
}
const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

test('shoppers get the cover, then our copy, and never the address or what is later put there', async () => {
  const deal = await post('/a');
  await partner.call(editPartnerBusiness, { body: { logo: at('/logo') } });
  const pages = [
    [getPublicDeal, deal.id],
    [getPublicBusiness, partner.id],
  ].map(async ([call, id]) => JSON.stringify((await server.call(call, { params: { id } })).body));
  const business = await shopper.call(getBusiness, { params: { id: partner.id } });
  const before = await shown();
  expect(before).toMatchObject({
    logo: '',
    images: [{ url: expect.stringContaining('covers/treats') }],
  });
  expect(JSON.stringify([before, business.body]) + (await Promise.all(pages)).join()).not.toContain(
    host.url,
  );

  await runJobsAfter(1);
  const { images, logo } = await shown();
  expect(images[0].url).toMatch(new RegExp(`^${server.url}/api/v1/files/deals/`));
  expect(logo).toMatch(new RegExp(`^${server.url}/api/v1/files/logos/`));
  const copy = await bytesAt(images[0].url);
  expect(copy.toString('latin1', 8, 12)).toBe('WEBP');

  host.answers['/a'] = await square('black');
  await partner.call(editPartnerDeal, { params: { id: deal.id }, body: { images: [at('/a')] } });
  expect((await shown()).images).toEqual(images);
  await runJobsAfter(48);
  expect(await bytesAt(images[0].url)).toEqual(copy);
  expect(host.asked.sort()).toEqual(['/a', '/logo']);
});

test('a business is told which pictures failed and why, and the others still show', async () => {
  host.answers['/page'] = '<html>';
  const deal = await post('/gone', '/a', '/page');
  await partner.call(editPartnerBusiness, { body: { logo: at('/gone') } });
  await runJobsAfter(1);
  const gone = { address: at('/gone'), reason: 'It was answered with status 404' };
  expect((await asListed(deal)).pictureFailures).toEqual([
    gone,
    { address: at('/page'), reason: expect.stringContaining('is not a JPEG') },
  ]);
  expect((await partner.call(getPartnerBusiness)).body.business).toMatchObject({
    logo: at('/gone'),
    pictureFailures: [gone],
  });
  expect((await shown()).images).toEqual([
    expect.objectContaining({ url: expect.stringContaining('/deals/') }),
  ]);
});

test('a host that is down is tried again later', async () => {
  host.answers['/a'] = (response) => response.writeHead(503).end();
  const deal = await post('/a');
  await runJobsAfter(1);
  expect((await asListed(deal)).pictureFailures).toHaveLength(1);
  host.answers['/a'] = await square('red');
  await runJobsAfter(1);
  expect(await asListed(deal)).toMatchObject({
    images: [expect.stringContaining(server.url)],
    pictureFailures: [],
  });
});

test('the same sheet is unchanged once its pictures are copied, and an export takes the copies', async () => {
  host.answers['/twin'] = host.answers['/a'];
  const sheet = [`${at('/a')}|${at('/twin')}`, at('/logo')];
  expect((await importSheet(...sheet)).stderr).toContain('"synchronia pictures"');
  await runJobsAfter(1);
  const unchanged = { businesses: { unchanged: 1 }, deals: { unchanged: 1 }, warnings: [] };
  expect((await importSheet(...sheet)).json).toMatchObject(unchanged);

  await run('export', 'out.csv');
  const [{ url }] = (await shown()).images;
  expect(existsSync(join(cwd, 'pictures', url.split('/files/')[1]))).toBe(true);
  expect((await run('import', 'out.csv', '--json')).json).toMatchObject(unchanged);
});

test('the operator is told of a failure, and importing again tries it again', async () => {
  await importSheet(at('/late'));
  await runJobsAfter(1);
  await runJobsAfter(1);
  expect(host.asked).toEqual(['/late']);
  expect((await run('pictures')).stdout).toMatch(
    /Kona +when listed again +was answered with status 404/,
  );

  host.answers['/late'] = await square('red');
  expect((await importSheet(at('/late'))).json.warnings).toEqual([
    { row: 2, reason: expect.stringContaining('status 404') },
  ]);
  await runJobsAfter(1);
  expect((await run('pictures', '--json')).json).toEqual([]);
});

test.each([0, 1])(
  "a business's own picture outlives the sheet's, %i rounds after the import",
  async (rounds) => {
    await importSheet(at('/a'));
    if (rounds) await runJobsAfter(1);
    const { _id: id } = await shown();
    await partner.call(editPartnerDeal, { params: { id }, body: { images: [at('/logo')] } });
    await runJobsAfter(1);
    const { images } = await asListed({ id });
    await runJobsAfter(48);
    expect((await importSheet(at('/a'))).json.warnings[0].reason).toContain('images was kept');
    expect((await asListed({ id })).images).toEqual(images);
    expect(host.asked).toHaveLength(1 + rounds);
  },
);
