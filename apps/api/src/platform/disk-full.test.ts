import fs from 'node:fs';
import { setDealLiked } from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sql } from 'kysely';
import { inThisThread } from '../testing/in-this-thread';
import { signUpShopper } from '../testing/shoppers';
import { closeSockets, connectSocket } from '../testing/sockets';
import { addBusiness, addDeal } from '../testing/stock';
import { startTestServer } from '../testing/test-server';
import { reportFailure } from './terminal/terminal';

let server;
const noSpace = () => Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
let shopper;
beforeAll(async () => {
  server = await inThisThread(startTestServer);
  shopper = await signUpShopper(server);
});
afterEach(() => jest.restoreAllMocks());
afterEach(closeSockets);
afterAll(() => server.stop());

const newDeal = async () => addDeal(server.db, await addBusiness(server.db));
const like = ({ id }) =>
  shopper.call(setDealLiked, { body: { isLike: true, dealId: id, userId: shopper._id } });

test('a command names a full disk in one line', () => {
  const err = jest.fn();
  expect(reportFailure(noSpace(), { err })).toBe(1);
  expect(err.mock.calls).toEqual([
    ['The disk is full (no space left on device). Free some space and try again.\n'],
  ]);
});

test('a table that cannot grow gives a 503 that says so', async () => {
  const deal = await newDeal();
  await sql`create function no_room() returns trigger language plpgsql
    as 'begin raise disk_full; end';
    create trigger no_room before insert on likes execute function no_room()`.execute(server.db);
  const answer = await like(deal);
  await sql`drop function no_room cascade`.execute(server.db);
  expect(answer).toMatchObject({ status: 503, body: { code: 'storage-full' } });
});

if (!process.env.TEST_POSTGRES_URL) {
  test('the embedded database recovers by itself after it could not write its log', async () => {
    const [before, during, after] = [await newDeal(), await newDeal(), await newDeal()];
    await like(before);
    const socket = await connectSocket(server.url, { auth: { token: shopper.token } });
    jest.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 0, bsize: 4096 });
    jest.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw noSpace();
    });
    for (const answer of [await like(during), await like(during)]) {
      expect(answer).toMatchObject({ status: 503, body: { code: 'storage-full' } });
    }
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);

    jest.restoreAllMocks();
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    expect((await like(after)).status).toBe(200);
    const likes = await server.db.selectFrom('likes').select('dealId').orderBy('likedAt').execute();
    expect(likes).toEqual([{ dealId: before.id }, { dealId: after.id }]);
    await eventually(() => expect(socket.heard('deal:changed').at(-1)?.dealId).toBe(after.id));
    expect(socket.heard('notifications:changed')).toHaveLength(1);
  });
}
