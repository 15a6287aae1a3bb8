import {
  endTestRun,
  inviteTestOperator,
  listTestMail,
  metresBetween,
  openTestRun,
  readTestLog,
  sendApplication,
  sendContactMessage,
  sendReport,
  setDealLiked,
  takeTestSpot,
} from '@synchronia/domain';
import { readOutbox } from '@synchronia/testing';
import { readSettings } from '../../../app/settings/settings';
import { allData } from '../../../testing/all-rows';
import { claim } from '../../../testing/group-steps';
import { signUpShopper } from '../../../testing/shoppers';
import { openLink, signInOperator, signInStaff } from '../../../testing/staff';
import { addBusiness, addDeal } from '../../../testing/stock';
import { withTestRuns } from '../../../testing/test-environment';
import { useTestServer } from '../../../testing/test-server';

const HOUR_MS = 3_600_000;
let runs = 0;

async function openRun(server) {
  const operator = await signInOperator(server);
  const params = { id: `runnumber${++runs}` };
  const call = (contract, query) => operator.call(contract, { params, query });
  const { mailDomain } = (await call(openTestRun)).body;
  return {
    call,
    id: params.id,
    address: (name) => `${name}@${mailDomain}`,
    spot: async () => (await call(takeTestSpot)).body,
    mail: async (to) => (await call(listTestMail, { to })).body.mails,
  };
}

describe('the setting', () => {
  const STAGING = 'https://staging.example';

  test('is off unless it names the server', () => {
    expect(readSettings({}).testRuns).toBe(false);
    expect(readSettings({ PUBLIC_URL: STAGING, TEST_RUNS: `${STAGING}/` }).testRuns).toBe(true);
  });

  test.each(['1', 'on', 'true', STAGING])('stops the start of another server as %s', (value) => {
    expect(() => readSettings({ PUBLIC_URL: 'https://deals.example', TEST_RUNS: value })).toThrow(
      /TEST_RUNS must be this server's own address/,
    );
  });
});

describe('without the setting', () => {
  const server = useTestServer();

  test('an operator is refused every call, and mail to a test domain is sent', async () => {
    const run = await openRun(server);
    const calls = [openTestRun, takeTestSpot, inviteTestOperator, listTestMail, readTestLog];
    for (const contract of [...calls, endTestRun]) {
      expect(await run.call(contract)).toMatchObject({
        status: 404,
        body: { code: 'test-runs-off' },
      });
    }
    const { email } = await signUpShopper(server, { email: `amina@${run.id}.synchronia.test` });
    expect(await readOutbox(server.env.DATA_DIR, email)).toHaveLength(1);
  });
});

const settings = await withTestRuns();

describe('with the setting', () => {
  const server = useTestServer(settings);

  test("a run reads the mail to its own domain, and nobody else's", async () => {
    const [run, other] = [await openRun(server), await openRun(server)];
    const lookalike = `baraka@${run.id}.synchronia.test.example.com`;
    for (const email of [run.address('amina'), lookalike]) await signUpShopper(server, { email });

    expect(await run.mail(run.address('Amina'))).toEqual([
      { subject: expect.stringContaining('Confirm'), text: expect.stringContaining(server.url) },
    ]);
    expect(await readOutbox(server.env.DATA_DIR, run.address('amina'))).toEqual([]);
    expect(await other.mail(run.address('amina'))).toEqual([]);
    expect(await run.mail(lookalike)).toEqual([]);
    expect(await readOutbox(server.env.DATA_DIR, lookalike)).toHaveLength(1);
  });

  test('two runs at once get spots over 25 km from each other and from any business', async () => {
    const real = { latitude: 1.1, longitude: 36.1 };
    await addBusiness(server.db, real);
    const pair = [await openRun(server), await openRun(server)];
    const spots = await Promise.all(Array.from({ length: 24 }, (_, at) => pair[at % 2].spot()));
    const gaps = spots.flatMap((spot, at) =>
      [real, ...spots.slice(at + 1)].map((other) => metresBetween(spot, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(25_000);
  });

  test('spots run out with a clear refusal, and come back when their run ends', async () => {
    const [greedy, next] = [await openRun(server), await openRun(server)];
    while ((await greedy.call(takeTestSpot)).status === 200);
    expect((await next.call(takeTestSpot)).body.code).toBe('no-free-spot');
    await greedy.call(endTestRun);
    expect((await next.call(takeTestSpot)).status).toBe(200);
    expect((await greedy.call(takeTestSpot)).status).toBe(404);
  });

  /** Resolves to what would show, in any table, that the run was here. */
  async function leaveTraces(run) {
    const spot = await run.spot();
    const name = `Duka ${run.id}`;
    const business = await addBusiness(server.db, {
      ...spot,
      name,
      latitude: spot.latitude + 0.07,
    });
    const deal = await addDeal(server.db, business, { headline: `Chai ${run.id}` });
    const shopper = await signUpShopper(server, { email: run.address('amina') });
    await signInStaff(server, business.id, 'owner', { email: run.address('owner') });
    const { deviceId } = await server.db
      .selectFrom('staffDevices')
      .innerJoin('staff', 'id', 'staffId')
      .select('deviceId')
      .where('businessId', '=', business.id)
      .executeTakeFirstOrThrow();
    await openLink(server, { token: (await run.call(inviteTestOperator)).body.url.split('#')[1] });
    await claim(shopper, deal);
    const application = { name, trade: 'Treats', address: 'Moi Avenue', phone: '0712345678' };
    for (const [contract, body] of [
      [setDealLiked, { dealId: deal.id, userId: shopper._id, isLike: true }],
      [sendReport, { kind: 'deal', targetId: deal.id, reason: 'spam' }],
      [
        sendContactMessage,
        { username: 'Mwangi Kamau', email: run.address('m'), message: 'Habari' },
      ],
      [sendApplication, { ...application, ...spot, email: run.address('applicant') }],
    ]) {
      expect((await shopper.call(contract, { body })).status).toBe(200);
    }
    return { spot, marks: [run.id, business.id, deal.id, shopper._id, shopper.uid, deviceId] };
  }

  async function tablesWith(marks) {
    const tables = await allData(server.db);
    const isMarked = (row) => marks.some((mark) => row.includes(mark));
    return Object.keys(tables).filter((name) => tables[name].some(isMarked));
  }

  test("its end deletes all that it made, and neither another run's nor a real business", async () => {
    const [run, other] = [await openRun(server), await openRun(server)];
    const [{ spot, marks }, kept] = [await leaveTraces(run), await leaveTraces(other)];
    const real = await addBusiness(server.db, { ...spot, longitude: spot.longitude + 0.0001 });
    const before = await tablesWith(kept.marks);
    expect((await run.call(openTestRun)).body.businesses).toMatchObject([{ _id: marks[1] }]);

    expect((await run.call(endTestRun)).status).toBe(200);
    expect((await run.call(endTestRun)).status).toBe(200);
    expect(await tablesWith(marks)).toEqual([]);
    expect(await tablesWith(kept.marks)).toEqual(before);
    expect(before).toEqual(expect.arrayContaining(['users', 'vouchers', 'applications']));
    expect(await tablesWith([real.id])).toContain('businesses');
  });

  test('one that nobody has opened for two hours is ended', async () => {
    const [left, busy] = [await openRun(server), await openRun(server)];
    const { marks } = await leaveTraces(left);
    server.advanceClock(1.5 * HOUR_MS);
    await busy.call(openTestRun);
    server.advanceClock(HOUR_MS);
    await server.runJob('end-test-runs');
    expect(await tablesWith(marks)).toEqual([]);
    expect(await tablesWith([busy.id])).toEqual(['test_runs']);
  });

  test("it reads the log's latest lines, as they were written", async () => {
    const run = await openRun(server);
    server.services.log.error('A mail to amina@example.com went astray');
    const { lines } = (await run.call(readTestLog, { lastSeconds: 5 })).body;
    expect(JSON.parse(lines.at(-1)).msg).toBe('A mail to [hidden] went astray');
  });
});
