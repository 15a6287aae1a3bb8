import {
  BUSINESS_HEADER,
  checkPartnerVoucher,
  confirmStaffEmail,
  endStaffSession,
  getOperatorSession,
  getPartnerBusiness,
  getStaffSession,
  getTeam,
  inviteToTeam,
  linkTeamMember,
  readStaffLink,
  removeFromTeam,
  requestStaffRecovery,
  revokeDevice,
  sendStaffEmailCode,
  startStaffSession,
} from '@synchronia/domain';
import { awaitMail, linkIn } from '@synchronia/testing';
import { OPERATOR } from '../../../platform/actor';
import { allRows } from '../../../testing/all-rows';
import { setScene } from '../../../testing/back-office-requests';
import { HOUR_MS } from '../../../testing/group-steps';
import { runCommand } from '../../../testing/in-process-command';
import { mailTo } from '../../../testing/outbox';
import { openLink, signInOperator, signInStaff } from '../../../testing/staff';
import { addBusiness } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { removeBusiness } from '../../catalogue';
import { inviteStaff } from './invitations';
import { removeLapsedStaff } from './team';

const server = useTestServer();
const DAY_MS = 24 * HOUR_MS;

let count = 0;
const newBusiness = () => addBusiness(server.db, { name: `Tawi ${++count}` });
const linkTo = ({ id }, role = 'owner', more = {}) =>
  inviteStaff(server.services, OPERATOR, { businessId: id, role, ...more });
const use = ({ token }, more = {}, held = undefined) =>
  server.call(startStaffSession, { body: { token }, ...more }, held);
const statusOf = async (device, contract = getStaffSession) => (await device.call(contract)).status;
const teamOf = async (owner) => (await owner.call(getTeam)).body.team;
const mailed = (address, subject) => awaitMail(server.env.DATA_DIR, address, subject);
const linkMailedTo = async (address, subject) => ({
  token: linkIn(await mailed(address, subject)).hash.slice(1),
});
const branchesOf = async (device) =>
  (await device.call(getStaffSession)).body.memberships.map(({ businessId }) => businessId).sort();

describe('a link', () => {
  test('works once, even for two phones at a time, and reading it uses nothing up', async () => {
    const business = await newBusiness();
    const link = await linkTo(business);
    expect(link.url).toBe(`${server.services.settings.publicUrl}/biz/join#${link.token}`);
    expect((await server.call(readStaffLink, { body: link })).body).toMatchObject({
      role: 'owner',
      businesses: [business.name],
    });
    const answers = await Promise.all([use(link), use(link)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  });

  test('works for seven days', async () => {
    const business = await newBusiness();
    const [early, late] = [await linkTo(business), await linkTo(business)];
    server.advanceClock(7 * DAY_MS - HOUR_MS);
    expect((await use(early)).status).toBe(200);
    server.advanceClock(HOUR_MS);
    expect((await use(late)).body.code).toBe('link-closed');
  });

  test('can be repeated only by the phone that lost its answer, and makes one device', async () => {
    const link = await linkTo(await newBusiness());
    const lost = await use(link, { idempotencyKey: 'mine' });
    expect((await use(link, { idempotencyKey: 'guessed' })).status).toBe(401);
    const { token } = (await use(link, { idempotencyKey: 'mine' })).body;
    expect((await server.call(getStaffSession, {}, lost.body.token)).status).toBe(401);
    expect((await server.call(getTeam, {}, token)).body.team[0].devices).toHaveLength(1);
  });

  test("for staff is not used up on the owner's own phone", async () => {
    const business = await newBusiness();
    const [owner, link] = [await signInStaff(server, business.id), await linkTo(business, 'staff')];
    expect((await use(link, {}, owner.token)).body.code).toBe('already-owner');
    expect([await statusOf(owner, getTeam), (await use(link)).body.role]).toEqual([200, 'staff']);
  });

  test('and its session are stored only as hashes, and a browser gets an HttpOnly cookie', async () => {
    const link = await linkTo(await newBusiness(), 'owner', { email: 'hash@example.com' });
    const { body, headers } = await use(link);
    const stored = JSON.stringify(await allRows(server.db));
    for (const secret of [link.token, body.token]) expect(stored).not.toContain(secret);
    const cookie = headers.get('set-cookie');
    expect(cookie).toMatch(/^synchronia_staff=.*HttpOnly; SameSite=Lax/);
    const ask = (more) =>
      fetch(server.url + getTeam.path, { headers: { cookie: cookie.split(';')[0], ...more } });
    expect((await ask()).status).toBe(200);
    expect((await ask({ origin: 'https://elsewhere.example' })).status).toBe(401);
  });
});

describe('a session', () => {
  test("lasts 90 days from its last use, and an operator's 12 hours", async () => {
    const owner = await signInStaff(server, (await newBusiness()).id);
    const operator = await signInOperator(server);
    for (const [device, contract, lifeMs] of [
      [operator, getOperatorSession, 12 * HOUR_MS],
      [owner, getStaffSession, 90 * DAY_MS],
    ]) {
      await device.call(contract);
      for (const [waitMs, status] of [
        [lifeMs - HOUR_MS, 200],
        [lifeMs - HOUR_MS, 200],
        [lifeMs + 1, 401],
      ]) {
        server.advanceClock(waitMs);
        expect(await statusOf(device, contract)).toBe(status);
      }
    }
  });

  test('holds several branches, and a call for one that it has lost goes to no other', async () => {
    const [west, east] = [await newBusiness(), await newBusiness()];
    const before = await signInStaff(server, west.id);
    const phone = await openLink(server, await linkTo(east), before.token);
    expect(await statusOf(before)).toBe(401);
    expect(await branchesOf(phone)).toEqual([west.id, east.id].sort());

    async function at({ id }) {
      const headers = { authorization: `Bearer ${phone.token}`, [BUSINESS_HEADER]: id };
      const answer = await fetch(server.url + getPartnerBusiness.path, { headers });
      return (await answer.json()).business?._id ?? answer.status;
    }
    expect([await at(west), await at(east), await at(await newBusiness())]).toEqual([
      west.id,
      east.id,
      401,
    ]);

    const partner = await signInStaff(server, west.id);
    const { devices } = (await teamOf(partner)).find(({ isMe }) => !isMe);
    await partner.call(revokeDevice, { params: { id: devices[0].id } });
    expect([await at(west), await at(east)]).toEqual([401, east.id]);
  });

  test("that stays in use gets its cookie again before a browser's 400 days are over", async () => {
    const cookie = `synchronia_staff=${(await signInStaff(server, (await newBusiness()).id)).token}`;
    const given = [];
    for (let days = 80; days <= 240; days += 80) {
      server.advanceClock(80 * DAY_MS);
      const { headers } = await fetch(server.url + getStaffSession.path, { headers: { cookie } });
      given.push(headers.get('set-cookie')?.split(';')[0]);
    }
    expect(given).toEqual([undefined, undefined, cookie]);
  });

  test('ends on signing out', async () => {
    const owner = await signInStaff(server, (await newBusiness()).id);
    await owner.call(endStaffSession);
    expect(await statusOf(owner)).toBe(401);
  });

  test('of a removed business still checks vouchers, and does nothing else', async () => {
    const { business, owner, voucher } = await setScene(server);
    await removeBusiness(server.services, OPERATOR, business.id);
    expect((await owner.call(checkPartnerVoucher, { params: { code: voucher.code } })).status).toBe(
      200,
    );
    expect((await owner.call(getTeam)).body.code).toBe('business-removed');
  });
});

describe('an owner', () => {
  test('revokes a lost phone, which stops at once with the links that were made on it', async () => {
    const business = await newBusiness();
    const lost = await signInStaff(server, business.id);
    const [{ id }] = await teamOf(lost);
    const spare = await openLink(
      server,
      (await lost.call(linkTeamMember, { params: { id } })).body,
    );
    const thiefs = (await lost.call(inviteToTeam, { body: { name: 'Thief', role: 'owner' } })).body;
    const kept = (await spare.call(inviteToTeam, { body: { name: 'Amina', role: 'staff' } })).body;

    const { devices } = (await teamOf(spare)).find(({ isMe }) => isMe);
    await spare.call(revokeDevice, { params: { id: devices.find(({ isThis }) => !isThis).id } });
    expect([await statusOf(lost), (await use(thiefs)).status]).toEqual([401, 401]);
    expect([await statusOf(spare), (await use(kept)).status]).toEqual([200, 200]);
  });

  test('removes a person, but two owners cannot remove each other', async () => {
    const business = await newBusiness();
    const owners = [await signInStaff(server, business.id), await signInStaff(server, business.id)];
    const cashier = await signInStaff(server, business.id, 'staff');
    const ids = (await teamOf(owners[0])).map(({ id }) => id);
    await owners[0].call(removeFromTeam, { params: { id: ids[2] } });
    expect(await statusOf(cashier)).toBe(401);

    await Promise.all(
      owners.map((owner, at) => owner.call(removeFromTeam, { params: { id: ids[1 - at] } })),
    );
    expect((await Promise.all(owners.map((owner) => statusOf(owner)))).sort()).toEqual([200, 401]);
  });

  test('gets back into every branch by one mailed link, and a stranger learns nothing', async () => {
    const email = 'back@example.com';
    const branches = [await newBusiness(), await newBusiness()];
    for (const { id } of branches) await signInStaff(server, id, 'owner', { email });
    await signInStaff(server, (await newBusiness()).id, 'staff', { email });
    const ask = (address) => server.call(requestStaffRecovery, { body: { email: address } });
    expect((await ask(' Back@Example.com')).body).toEqual((await ask('nobody@example.com')).body);

    const phone = await openLink(server, await linkMailedTo(email, 'Get back'));
    expect(await branchesOf(phone)).toEqual(branches.map(({ id }) => id).sort());
    expect((await mailed(email, "owner's access")).text).toContain('/biz/team');
    expect(await mailTo(server, 'nobody@example.com')).toEqual([]);
    await Promise.all([ask(email), ask(email)]);
    expect((await ask(email)).status).toBe(429);
  });

  test('changes their email only with the mailed code, and the old address is told', async () => {
    const owner = await signInStaff(server, (await newBusiness()).id, 'owner', {
      email: 'old@example.com',
    });
    const emailOf = async () => (await owner.call(getStaffSession)).body.memberships[0].email;
    const confirm = (code) => owner.call(confirmStaffEmail, { body: { code } });
    await server.call(requestStaffRecovery, { body: { email: 'old@example.com' } });
    const oldLink = await linkMailedTo('old@example.com', 'Get back');
    await owner.call(sendStaffEmailCode, { body: { email: 'new@example.com' } });
    expect(Object.keys((await confirm('wrong')).body.fields)).toEqual(['code']);
    expect(await emailOf()).toBe('old@example.com');

    await confirm(/\d{6}/.exec((await mailed('new@example.com')).text)[0]);
    expect(await emailOf()).toBe('new@example.com');
    expect((await mailed('old@example.com', 'was changed')).text).toContain('new@example.com');
    expect((await use(oldLink)).status).toBe(401);
    for (let guess = 0; guess < 3; guess++) await confirm('000000');
    expect((await confirm('000000')).status).toBe(429);
  });
});

test('people who never came are forgotten, unless a mail can still bring them in', async () => {
  const business = await newBusiness();
  const owner = await signInStaff(server, business.id, 'owner', { name: 'Came' });
  await linkTo(business, 'staff', { name: 'Never' });
  await linkTo(business, 'owner', { name: 'Mailed', email: 'late@example.com' });
  server.advanceClock(8 * DAY_MS);
  await removeLapsedStaff(server.services.store);
  expect((await teamOf(owner)).map(({ name }) => name)).toEqual(['Came', 'Mailed']);
});

describe('the commands', () => {
  const run = (...args) => runCommand(server, '.', ...args);
  const json = async (...args) => (await run(...args, '--json')).json;

  test('invite, list and remove staff', async () => {
    const { id } = await newBusiness();
    const link = await json('staff', 'invite', id, '--role', 'owner', '--name', 'Akinyi');
    expect(Object.keys(link)).toEqual(['url', 'token']);
    const owner = await openLink(server, link);
    const team = await json('staff', 'list', id);
    expect(team).toMatchObject([{ name: 'Akinyi', role: 'owner', devices: [{}] }]);
    await run('staff', 'remove', id, team[0].id);
    expect(await statusOf(owner)).toBe(401);
    expect((await run('staff', 'invite', id, '--role', 'boss')).stderr).toContain('owner, staff');
  });

  test('invite and remove an operator, who is one person however often invited', async () => {
    const link = await json('operators', 'invite', 'Otieno');
    expect(link.url).toContain('/ops/join#');
    const devices = [
      await openLink(server, link),
      await openLink(server, await json('operators', 'invite', 'otieno')),
    ];
    expect(
      (await json('operators', 'list')).filter(({ name }) => /otieno/i.test(name)),
    ).toHaveLength(1);
    await run('operators', 'remove', 'OTIENO');
    for (const device of devices) expect(await statusOf(device, getOperatorSession)).toBe(401);
  });
});
