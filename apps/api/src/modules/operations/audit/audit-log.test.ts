import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import {
  deleteAccount,
  disableUser,
  editPartnerDeal,
  enableUser,
  hideReported,
  listAuditEntries,
  listOpenReports,
  listPartnerDeals,
  redeemPartnerVoucher,
  sendOwnerLink,
  sendReport,
  signInWithEmail,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { buildProgram, runProgram } from '../../../app/cli/program';
import { allRows } from '../../../testing/all-rows';
import { setScene } from '../../../testing/back-office-requests';
import { runCommand } from '../../../testing/in-process-command';
import { PASSWORD } from '../../../testing/shoppers';
import { signInOperator } from '../../../testing/staff';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let reader;
beforeAll(async () => void (reader = await signInOperator(server, 'Reader')));
const command = (...args) => runCommand(server, server.env.DATA_DIR, ...args);
const stored = async () => (await allRows(server.db)).audit_log.join('\n');
const page = async (query) => (await reader.call(listAuditEntries, { query })).body;
const entries = async (query) => (await page(query)).entries;

test("each write of a business's people says who, where, what, on what and how it ended", async () => {
  const { business, deal, voucher, owner, staff } = await setScene(server);
  const edit = { params: { id: deal.id }, body: { price: 450, description: 'Siri kubwa' } };
  await owner.call(listPartnerDeals);
  await business.call(editPartnerDeal, edit);
  await staff.call(editPartnerDeal, edit);
  await owner.call(editPartnerDeal, { ...edit, body: { price: -1 } });
  await staff.call(redeemPartnerVoucher, { params: { code: voucher.code } });

  const onDeal = {
    business: { _id: business.id, name: business.name },
    targets: [{ _id: deal.id, name: deal.headline }],
  };
  const action = 'PATCH /partner/deals/{id}';
  const [{ label }] = await server.db.selectFrom('devices').select('label').execute();
  expect(await entries({ about: business.id })).toMatchObject([
    {
      ...{ ...onDeal, role: 'staff', name: 'Cashier', device: label, outcome: 'done' },
      ...{ action: 'POST /partner/vouchers/{code}/redeem', details: `…${voucher.code.slice(-3)}` },
    },
    { ...onDeal, action, role: 'owner', outcome: 'invalid-input' },
    { ...onDeal, action, role: 'staff', outcome: 'forbidden' },
    { ...onDeal, action, role: 'key', name: business.key.split('_')[1], outcome: 'done' },
    { action: 'POST /staff/sessions', role: 'staff', name: 'Cashier', device: label },
    { action: 'POST /staff/sessions', role: 'owner', outcome: 'done' },
  ]);
  for (const secret of [business.key, owner.token, staff.token, voucher.code, 'Siri kubwa'])
    expect(await stored()).not.toContain(secret);
});

test("an operator's action on a report is found under its subject, and a link's token is not kept", async () => {
  const { business, deal, shopper, operator } = await setScene(server);
  await shopper.call(sendReport, { body: { kind: 'deal', targetId: deal.id, reason: 'scam' } });
  const [report] = (await operator.call(listOpenReports)).body.reports;
  await operator.call(hideReported, { params: { id: report._id } });
  const { url } = (await operator.call(sendOwnerLink, { params: { id: business.id } })).body;

  expect(await entries({ about: deal.id })).toMatchObject([
    { role: 'operator', name: 'Wanjiru', business: null, action: 'POST /ops/reports/{id}/hide' },
  ]);
  expect(await stored()).not.toContain(url.split('#')[1]);
});

test('a shopper is named only while their account exists', async () => {
  const { shopper, operator } = await setScene(server);
  await operator.call(disableUser, { params: { id: shopper._id } });
  await operator.call(enableUser, { params: { id: shopper._id } });
  await command('users', 'verify', shopper.email);
  const targets = [{ _id: shopper._id, name: shopper.username }];
  expect(await entries({ about: shopper._id })).toMatchObject([
    { action: 'users verify', targets },
    { targets },
    { targets },
  ]);

  const { token } = (
    await server.call(signInWithEmail, { body: { email: shopper.email, password: PASSWORD } })
  ).body;
  expect((await server.call(deleteAccount, { body: { password: PASSWORD } }, token)).status).toBe(
    200,
  );
  for (const fact of [shopper._id, shopper.email, shopper.username])
    expect(await stored()).not.toContain(fact);
  expect((await entries())[0]).toMatchObject({ action: 'users verify', targets: [] });
});

test('commands that change or export are recorded, and lists and dry runs are not', async () => {
  const { business } = await setScene(server);
  await writeFile(
    join(server.env.DATA_DIR, 'deals.csv'),
    'business,latitude,longitude,deal,category,price\nDuka,-1.28,36.82,Chai,Treats,50',
  );
  const before = await stored();
  for (const args of [
    ['deals', 'list'],
    ['reports'],
    ['messages'],
    ['import', 'deals.csv', '--dry-run'],
  ])
    expect((await command(...args)).exitCode).toBe(0);
  expect(await stored()).toBe(before);

  await command('import', join(server.env.DATA_DIR, 'deals.csv'), '--sync');
  await command('export', '--business', 'duka');
  await command('keys', 'issue', business.key);

  const here = { role: 'command', device: hostname() };
  expect((await entries({ role: 'command' })).slice(0, 3)).toMatchObject([
    { ...here, action: 'keys issue', details: '', targets: [], outcome: 'not-found' },
    { ...here, action: 'export', targets: [{ name: 'Duka' }], outcome: 'done' },
    { ...here, action: 'import', details: 'deals.csv --sync', outcome: 'done' },
  ]);
});

test('a command that is added later is recorded from its start, with no word of its own', async () => {
  const terminal = { cwd: '.', out: () => undefined, err: () => undefined };
  const program = buildProgram({ terminal, services: async () => server.services });
  let midway;
  program.command('later <secret>').action(async () => {
    await program.noteOpened(server.services.store);
    [midway] = await entries();
  });
  await runProgram(program, ['later', 'hunter2'], terminal);
  expect(midway).toMatchObject({ action: 'later', details: '', outcome: 'unfinished' });
  expect((await entries())[0]).toEqual({ ...midway, outcome: 'done' });
});

test('a log that cannot be written stops neither a call nor a command', async () => {
  const { deal, owner } = await setScene(server);
  await sql`alter table audit_log add constraint broken check (false) not valid`.execute(server.db);
  const call = await owner.call(editPartnerDeal, { params: { id: deal.id }, body: { price: 1 } });
  const run = await command('hide', 'deal', deal.id);
  await sql`alter table audit_log drop constraint broken`.execute(server.db);
  expect([call.status, run.exitCode]).toEqual([200, 0]);
  expect(run.stderr).toContain('The audit log could not be written');
});

test('the log pages by a cursor, and is kept for a year', async () => {
  const { deal, owner } = await setScene(server);
  const edit = (price) => owner.call(editPartnerDeal, { params: { id: deal.id }, body: { price } });
  for (let price = 1; price <= 25; price++) await edit(price);
  const first = await page({ about: deal.id });
  await edit(26);
  const second = await page({ about: deal.id, after: first.next });
  expect(new Set([...first.entries, ...second.entries].map(({ _id }) => _id)).size).toBe(25);

  const keptAfter = async (days) => {
    server.advanceClock(days * 86_400_000);
    await server.runDueJobs();
    return (await stored()).includes(deal.id);
  };
  expect([await keptAfter(364), await keptAfter(1)]).toEqual([true, false]);
});
