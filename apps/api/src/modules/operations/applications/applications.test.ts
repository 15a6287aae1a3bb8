import {
  approveApplication,
  declineApplication,
  findLikelyTwins,
  getBusiness,
  listApplications,
  sendApplication,
} from '@synchronia/domain';
import { awaitMail } from '@synchronia/testing';
import { mailTo } from '../../../testing/outbox';
import { addShopper } from '../../../testing/shoppers';
import { openLink, signInOperator, signInStaff } from '../../../testing/staff';
import { addBusiness } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const DAY_MS = 86_400_000;
const KISUMU = { latitude: -0.1022, longitude: 34.7617 };
const server = useTestServer();

let count = 0;
const details = (more = {}) => ({
  ...{ name: `Saluni ${++count}`, trade: 'Wellness', ...KISUMU, address: 'Mega Plaza, 2nd floor' },
  ...{ phone: '0712 345 678', email: `owner${count}@example.com`, ...more },
});
const send = (body, to = server) => to.call(sendApplication, { body });
const waiting = async (operator) => (await operator.call(listApplications)).body.applications;
const named = (name) =>
  server.db.selectFrom('businesses').selectAll().where('name', '=', name).execute();

async function applied(more) {
  const body = details(more);
  await send(body);
  const operator = await signInOperator(server);
  const application = (await waiting(operator)).find(({ email }) => email === body.email);
  const params = { id: application._id };
  return {
    ...{ body, operator, application },
    approve: (body) => operator.call(approveApplication, { params, body }),
    decline: (body) => operator.call(declineApplication, { params, body }),
  };
}

test('nothing is listed or mailed until approval, which makes the business and its owner', async () => {
  const { body, application, approve, operator } = await applied();
  expect(application).toMatchObject({ area: 'Kisumu', phone: '+254712345678', claimedId: null });
  expect([await named(body.name), await mailTo(server, body.email)]).toEqual([[], []]);

  const { business, url } = (await approve()).body;

  const page = await (await addShopper(server)).call(getBusiness, { params: { id: business._id } });
  expect(page.status).toBe(200);
  expect(await named(body.name)).toMatchObject([
    { ...KISUMU, city: 'Kisumu', address: body.address, whatsapp: '+254712345678' },
  ]);
  expect((await awaitMail(server.env.DATA_DIR, body.email)).text).toContain(url);
  expect(await openLink(server, { token: url.split('#')[1] })).toMatchObject({ role: 'owner' });
  expect(await waiting(operator)).not.toContainEqual(application);
});

test('a repeat adds nothing, at once or just after the decision', async () => {
  const { body, approve, operator } = await applied();
  const own = async () => (await waiting(operator)).filter(({ email }) => email === body.email);
  const repeats = await Promise.all([send(body), send({ ...body, phone: '+254712345678' })]);
  expect(repeats.map(({ status }) => status)).toEqual([200, 200]);
  expect(await own()).toHaveLength(1);

  await approve();
  expect((await send(body)).status).toBe(200);
  expect(await own()).toEqual([]);
});

test('every fault is named at once', async () => {
  const { status, body } = await send(
    details({ phone: '020 123', latitude: 51.5, longitude: 0, claimedId: 'nobody' }),
  );
  expect([status, Object.keys(body.fields)]).toEqual([400, ['latitude', 'phone', 'claimedId']]);
  expect((await send(details({ email: 'a@example.com, b@example.com' }))).status).toBe(400);
});

test('a likely twin is a listed business nearby with a similar name', async () => {
  const at = { latitude: 0.5204, longitude: 35.2699 };
  const near = { ...at, latitude: at.latitude + 0.002 };
  const twin = await addBusiness(server.db, { name: "Mama Njeri's Salon & Spa", ...near });
  await addBusiness(server.db, { name: 'Kamau Hardware', ...near });
  await addBusiness(server.db, { name: 'Mama Njeri', ...near, removedAt: new Date() });
  await addBusiness(server.db, { name: 'Mama Njeri', ...at, latitude: at.latitude + 0.02 });

  const { body } = await server.call(findLikelyTwins, {
    query: { name: 'mama njeri salon', ...at },
  });

  expect(body.places).toEqual([
    { _id: twin.id, name: twin.name, address: '', city: 'Nairobi', distanceMetres: 222 },
  ]);
});

test('a claim hands over the listed business, and fills only its gaps', async () => {
  const place = await addBusiness(server.db, { name: 'Imported', whatsapp: '+254700111222' });
  const { body, application, approve } = await applied({ claimedId: place.id });
  expect(application.places[0]).toMatchObject({
    _id: place.id,
    ownerCount: 0,
    phone: place.whatsapp,
  });

  expect((await approve()).body.business._id).toBe(place.id);

  expect(await named(body.name)).toEqual([]);
  expect(await named('Imported')).toMatchObject([
    { whatsapp: place.whatsapp, address: body.address },
  ]);
});

test('a business that has an owner is handed over only when the operator insists', async () => {
  const place = await addBusiness(server.db, { name: 'Owned' });
  const { body, approve } = await applied({ claimedId: place.id });
  await signInStaff(server, place.id);

  expect((await approve()).body.code).toBe('has-owner');
  expect(await mailTo(server, body.email)).toEqual([]);
  expect((await approve({ evenIfOwned: true })).body.business._id).toBe(place.id);
});

test('a claim can be approved as new, but not on top of its namesake', async () => {
  const place = await addBusiness(server.db, { name: 'java', ...KISUMU });
  const namesake = await applied({ name: 'JAVA', claimedId: place.id });
  const other = await applied({ name: 'Java Express', claimedId: place.id });

  expect((await namesake.approve({ businessId: null })).body.code).toBe('twin-exists');
  expect((await other.approve({ businessId: null })).body.business._id).not.toBe(place.id);
  expect((await namesake.approve()).body.business._id).toBe(place.id);
});

test('of three operators who act at once, one decides', async () => {
  const { body, approve, decline } = await applied();
  const answers = await Promise.all([approve(), approve(), decline()]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual([
    'already-decided',
    'already-decided',
    undefined,
  ]);
  expect(await named(body.name)).toHaveLength(answers[2].status === 200 ? 0 : 1);
  await awaitMail(server.env.DATA_DIR, body.email);
  expect(await mailTo(server, body.email)).toHaveLength(1);
});

test('declining tells the applicant why, in the language in which they applied', async () => {
  const body = details();
  await fetch(server.url + sendApplication.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'accept-language': 'sw' },
    body: JSON.stringify(body),
  });
  const operator = await signInOperator(server);
  const [{ _id: id }] = await waiting(operator);
  await operator.call(declineApplication, { params: { id }, body: { reason: 'Hakuna duka hapo' } });
  expect((await awaitMail(server.env.DATA_DIR, body.email)).text).toContain(
    'Sababu: Hakuna duka hapo',
  );
});

test('one email has at most 10 waiting', async () => {
  const statuses = [];
  for (let sent = 0; sent < 11; sent++)
    statuses.push((await send(details({ email: 'chain@example.com' }))).status);
  expect(statuses).toEqual([...Array(10).fill(200), 409]);
});

test('a declined applicant can try again the next day, and the decided are erased after 90', async () => {
  const { body, decline } = await applied();
  const statuses = async () =>
    (
      await server.db
        .selectFrom('applications')
        .selectAll()
        .where('email', '=', body.email)
        .execute()
    )
      .map(({ status }) => status)
      .sort();
  await decline();
  server.advanceClock(DAY_MS);
  await send(body);
  expect(await statuses()).toEqual(['declined', 'waiting']);

  server.advanceClock(90 * DAY_MS);
  await server.runDueJobs();
  expect(await statuses()).toEqual(['waiting']);
});

describe('with rate limits', () => {
  const limited = useTestServer({ RATE_LIMIT: 'on' });

  test('an address sends 20 in a quarter of an hour, and can still repeat one', async () => {
    const sent = Array.from({ length: 20 }, () => details());
    for (const body of sent) expect((await send(body, limited)).status).toBe(200);
    expect((await send(details(), limited)).status).toBe(429);
    expect((await send(sent[19], limited)).status).toBe(200);
  });
});
