import {
  editPartnerBusiness,
  editPartnerDeal,
  endPartnerDeal,
  getDeal,
  getPartnerDeal,
  listBusinessDeals,
  listPartnerDeals,
  postPartnerDeal,
  recordDealView,
  setDealLiked,
  uploadPartnerPicture,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import sharp from 'sharp';
import { allData } from '../../testing/all-rows';
import { addPartner } from '../../testing/partners';
import { addShopper } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { addDeal, importSheetRows } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { endPastDeals } from '../catalogue';

// With an https address, one of our own pictures could pass for an outside one.
const PUBLIC_URL = 'https://deals.example';
const server = useTestServer({ PUBLIC_URL, RATE_LIMIT: 'off' });
const CHAI = { deal: 'Chai for two', category: 'Treats', price: 500 };
let shopper;
let partner;
let count = 0;

beforeAll(async () => void (shopper = await addShopper(server)));
beforeEach(async () => void (partner = await addPartner(server, { name: `Duka${++count}` })));

const tryPost = (fields = {}) => partner.call(postPartnerDeal, { body: { ...CHAI, ...fields } });
const post = async (fields = {}) => (await tryPost(fields)).body.deal;
const change = ({ id }, body) => partner.call(editPartnerDeal, { params: { id }, body });
const end = ({ id }) => partner.call(endPartnerDeal, { params: { id } });
const listed = async (query = {}) => (await partner.call(listPartnerDeals, { query })).body.deals;
const editBusiness = (body) => partner.call(editPartnerBusiness, { body });
const onOffer = async () =>
  (await shopper.call(listBusinessDeals, { query: { bsnId: partner.id } })).body.deals;
const like = ({ id }) =>
  shopper.call(setDealLiked, { body: { dealId: id, userId: shopper._id, isLike: true } });
async function asShopper(path) {
  const headers = { authorization: `Bearer ${shopper.token}` };
  return (await fetch(`${server.url}/api/v1${path}`, { headers })).json();
}
async function upload(kind, background, by = partner) {
  const create = { width: 1200, height: 800, channels: 3, background };
  const file = await sharp({ create }).png().toBuffer();
  return (await by.call(uploadPartnerPicture, { params: { kind }, file })).body.url;
}

test('a posted deal is the record that the same row of a sheet gives', async () => {
  const fields = {
    ...{ ref: 'A-1', deal: ' Nyama   choma ', category: 'fine dining', description: 'With ugali' },
    ...{ price: 1500.5, regular_price: 2000, participants: 4, price_per_participant: 1200 },
    ...{ starts: '2020-01-01', ends: '2999-01-31', stock: 40 },
  };
  const deal = await post({ ...fields, images: ['https://pictures.example/a.jpg?w=1,2'] });
  expect(deal).toMatchObject({ ...fields, deal: 'Nyama choma', category: 'Fine Dining' });
  expect(deal).toMatchObject({ status: 'live', images: ['https://pictures.example/a.jpg?w=1,2'] });

  const typed = Object.entries(fields).map(([column, value]) => [column, String(value)]);
  const cells = { ...Object.fromEntries(typed), business: partner.name, images: deal.images[0] };
  const report = await importSheetRows(server.services, [{ row: 2, cells }]);
  expect(report.deals).toEqual({ created: 0, updated: 0, unchanged: 1 });
});

test('a change keeps what it leaves out, and null clears a value', async () => {
  const deal = await post({ description: 'Hot', stock: 5, regular_price: 900, price: 1.25 });
  const { body } = await change(deal, { stock: null, starts: '2999-01-01' });
  expect(body.deal).toEqual({ ...deal, stock: null, starts: '2999-01-01', status: 'upcoming' });
  expect(await onOffer()).toEqual([]);
});

test('a free deal can be posted and changed', async () => {
  const { body } = await change(await post({ price: 0 }), { description: 'On the house' });
  expect(body.deal).toMatchObject({ price: 0, description: 'On the house' });
});

test.each([
  [{ category: 'Cars' }, 'category', 'is not one of'],
  [{ price: 1.125 }, 'price', '1.125'],
  [{ deal: ' ' }, 'deal', 'deal'],
  [{ ends: 'soon' }, 'ends', 'soon'],
  [{ ends: '2020-01-01' }, 'ends', 'it ended on 2020-01-01'],
  [{ starts: '2999-02-01', ends: '2999-01-01' }, 'starts', 'after it ends'],
  [{ participants: 3 }, 'price_per_participant', 'a group deal needs'],
  [{ participants: 3, price_per_participant: 900 }, 'price_per_participant', 'more than the price'],
  [{ regular_price: 100 }, 'regular_price', 'less than the price'],
  [{ images: ['http://pictures.example/a.jpg'] }, 'images', 'is not an https address'],
  [{ images: ['../secret.png'] }, 'images', 'one of your uploads'],
  [{ images: Array(21).fill('https://pictures.example/a.jpg') }, 'images', 'more than 20'],
  [{ regularPrice: 900 }, 'regularPrice', 'takes only these fields'],
])('%j is refused, and nothing is dropped in silence', async (fields, field, cause) => {
  const deal = await post({ deal: 'Mandazi' });
  for (const { status, body } of [await tryPost(fields), await change(deal, fields)]) {
    expect([status, body.fields]).toEqual([400, { [field]: expect.stringContaining(cause) }]);
    expect(body.message).not.toContain('left out');
  }
  expect(await listed()).toEqual([deal]);
});

test('one refusal names every faulty value', async () => {
  const faulty = async (answer) => Object.keys((await answer).body.fields).sort();
  const deal = { category: 'Cars', price: 1.125, starts: 'soon', ends: '2999-01-01 14:30' };
  expect(await faulty(tryPost(deal))).toEqual(['category', 'ends', 'price', 'starts']);
  const details = { whatsapp: '12', hours: 'when we wake', latitude: 60 };
  expect(await faulty(editBusiness(details))).toEqual(['hours', 'latitude', 'whatsapp']);
});

test('a deal is never stored twice, even when it is posted several times at once', async () => {
  const answers = await Promise.all([1, 2, 3].map(() => tryPost({ ref: 'A' })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect((await tryPost({ deal: 'CHAI for  two' })).body.code).toBe('deal-exists');
  const second = await post({ ref: 'B' });
  expect((await change(second, { ref: 'A' })).status).toBe(409);
  expect(await listed({ ref: 'B' })).toEqual([second]);
});

test('shoppers find a new deal, hear of a lower price, and are counted', async () => {
  const deal = await post({ deal: 'Tangawizi tasting' });
  const found = await asShopper('/deals/explore-results?keyword=tangawizi');
  expect(found.results).toMatchObject([{ _id: deal.id }]);

  const socket = await connectSocket(server.url, { auth: { token: shopper.token } });
  const lastHeard = () => socket.heard('deal:changed').at(-1)?.deal;
  await like(deal);
  await shopper.call(recordDealView, { body: { dealId: deal.id, userId: shopper._id } });
  expect((await change(deal, { price: 350 })).body.deal).toMatchObject({ views: 1, likes: 1 });
  await eventually(() => expect(lastHeard()).toMatchObject({ _id: deal.id, price: 350 }));
  const notifications = await asShopper(`/users/notifications/${shopper._id}`);
  expect(JSON.stringify(notifications)).toMatch(/Tangawizi tasting is now \D+350/);

  await editBusiness({ business: 'Kahawa Corner' });
  await eventually(() => expect(lastHeard().title).toBe('Kahawa Corner'));
});

test('an ended deal stays ended through a change, and returns when it is posted again', async () => {
  const deal = await post({ ref: 'A', ends: '2998-01-01' });
  await like(deal);
  expect((await end(deal)).body.deal.status).toBe('ended');
  expect((await change(deal, { ends: '2999-01-01' })).body.deal.status).toBe('ended');
  expect(await onOffer()).toEqual([]);

  expect(await post()).toEqual({ ...deal, ends: null, likes: 1 });
  expect(await onOffer()).toMatchObject([{ _id: deal.id }]);
});

test('a deal that ran out can still be corrected, and returns when given more days', async () => {
  const deal = await addDeal(server.db, partner, { endsAt: new Date('2020-01-01') });
  await endPastDeals(server.services.store);
  expect((await change(deal, { description: 'Hot' })).body.deal.status).toBe('ended');
  expect((await change(deal, { ends: '2999-01-01' })).body.deal.status).toBe('live');
});

test("pictures are resized and shown, and only the business's own can be named", async () => {
  const other = await addPartner(server);
  const [url, logo] = [await upload('deals', 'red'), await upload('logos', 'red')];
  const deal = await post({ images: [url] });
  expect((await editBusiness({ logo })).body.business.logo).toBe(logo);
  const shown = (await shopper.call(getDeal, { params: { id: deal.id } })).body.deal;
  expect(shown).toMatchObject({ logo, images: [{ url, srcset: expect.stringContaining('480w') }] });
  const picture = await (await fetch(url.replace(PUBLIC_URL, server.url))).arrayBuffer();
  expect(await sharp(Buffer.from(picture)).metadata()).toMatchObject({ width: 960 });

  const theirs = [await upload('deals', 'blue', other), await upload('logos', 'blue', other)];
  for (const image of [theirs[0], theirs[0].split('/files/')[1], logo]) {
    expect((await change(deal, { images: [image] })).body.fields).toHaveProperty('images');
  }
  expect((await editBusiness({ logo: theirs[1] })).body.fields).toHaveProperty('logo');
});

test('a picture that an import brought can be kept beside a new one', async () => {
  const { id } = await addDeal(server.db, partner, { images: '["deals/imported.webp"]' });
  const { deal } = (await partner.call(getPartnerDeal, { params: { id } })).body;
  const images = [await upload('deals', 'green'), ...deal.images];
  expect((await change(deal, { images })).body.deal.images).toEqual(images);
});

test('the 501st upload of a day is refused', async () => {
  const uploads = Array.from({ length: 499 }, (_, index) => ({
    ...{ businessId: partner.id, key: `deals/${index}.webp`, uploadedAt: new Date() },
  }));
  await server.db.insertInto('partnerPictures').values(uploads).execute();
  expect(await upload('deals', 'red')).toContain('/deals/');
  const { status, body } = await partner.call(uploadPartnerPicture, { params: { kind: 'deals' } });
  expect([status, body.code]).toEqual([429, 'too-many-pictures']);
});

test("a business's details are read by a sheet's rules, and its deals move with it", async () => {
  await post();
  const position = { latitude: -4.05, longitude: 39.67 };
  const details = {
    ...position,
    city: 'Mombasa',
    whatsapp: '0712 345 678',
    hours: 'Mo 08:00-17:00',
  };
  const { business } = (await editBusiness(details)).body;
  expect(business).toMatchObject({ title: partner.name, whatsappNumber: '+254712345678' });
  expect(business.serviceHours[0]).toMatchObject({ day: 'Monday', endTime: '17:00' });
  expect(await onOffer()).toMatchObject([
    { dealLocation: 'Mombasa', dealLocationCoordinates: position },
  ]);
  const cleared = (await editBusiness({ whatsapp: null, hours: '' })).body.business;
  expect(cleared).toEqual({ ...business, whatsappNumber: '', serviceHours: [] });
});

test('a latitude that is all but zero is the equator', async () => {
  await post();
  const { body } = await editBusiness({ latitude: 5e-324 });
  expect(body.business.Location.coordinates).toEqual([partner.longitude, 0]);
});

test.each([
  [{ whatsapp: '12345' }, 'whatsapp'],
  [{ hours: 'when we wake' }, 'hours'],
  [{ latitude: 36.82, longitude: -1.27 }, 'latitude'],
  [{ logo: 'http://pictures.example/a.png' }, 'logo'],
  [{ business: '' }, 'business'],
  [{ business: 'duka1' }, 'business'],
])('the details %j are refused whole', async (details, field) => {
  const before = await allData(server.db);
  const { status, body } = await editBusiness({ city: 'Kisumu', ...details });
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect(await allData(server.db)).toEqual(before);
});

test('a write is made while an import runs, and the import then finds that deal', async () => {
  let posted;
  async function* rows() {
    yield { row: 2, cells: { ...CHAI, price: '700', business: partner.name } };
    posted = await tryPost({ description: 'Hot' });
  }
  await importSheetRows(server.services, rows());
  expect(posted.status).toBe(200);
  expect(await listed()).toMatchObject([
    { id: posted.body.deal.id, price: 700, description: 'Hot' },
  ]);
});
