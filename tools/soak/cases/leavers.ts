import { setTimeout as sleep } from 'node:timers/promises';
import {
  blockPerson,
  claimVoucher,
  deleteAccount,
  followBusiness,
  getDeal,
  getGroup,
  joinGroup,
  leaveGroup,
  recordDealView,
  saveAreaAlert,
  saveOwnReview,
  sendReport,
  setAlertSwitch,
  setDealLiked,
  startGroup,
  uploadPhoto,
} from '@synchronia/domain';
import {
  answerOf,
  apiClient,
  type DatabaseKind,
  install,
  runCommand,
  type Shopper,
  signUpConfirmed,
  waitUntil,
} from '@synchronia/testing';
import { seededRandom } from '../../rig/seeded-random';
import { type Findings, judgeAnswers, type Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { photo } from '../load/shopper-writes';
import { NAIROBI } from '../rig/deal-sheets';
import { openShop } from '../rig/open-shop';

const SIGNED_OUT = '401 unauthenticated';

/** Accounts are deleted, and users disabled, while their own writes are on the way. */
export async function leavers(
  kind: DatabaseKind,
  { product, seed, isShort }: Plan,
): Promise<Findings> {
  const [deletions, disablings] = isShort ? [3, 2] : [50, 24];
  const site = await install(product, kind);
  const { server, shoppers, dealIds } = await openShop(site, { shoppers: 1, deals: 2, seats: 10 });
  const [{ id: stayerId = '', token: stayerToken = '' } = {}] = shoppers;
  const [dealId = '', groupDealId = ''] = dealIds;
  const api = apiClient(server.url);
  const { call } = api;
  const { bsnId } = (await answerOf(call(getDeal, { params: { id: dealId } }, stayerToken))).deal;
  const { group } = await answerOf(
    call(startGroup, { params: { dealId: groupDealId } }, stayerToken),
  );
  const inGroup = { params: { id: group._id } };
  const random = seededRandom(seed);
  const faults: string[] = [];
  const loggedErrors = () =>
    server.output.stderr
      .match(/.*"level":"error".*/g)
      ?.slice(0, 3)
      .join('\n');

  function writesOf({ id: userId, uid, token }: Shopper) {
    let turn = 0;
    const flip = () => turn++ % 3 > 0;
    const area = {
      ...NAIROBI,
      distanceMetres: 6000,
      category: 'All',
      maxPrice: 0,
      participants: 0,
    } as const;
    return [
      () => call(setDealLiked, { body: { dealId, userId, isLike: flip() } }, token),
      () => call(recordDealView, { body: { dealId, userId } }, token),
      () => call(claimVoucher, { params: { dealId } }, token),
      () => call(startGroup, { params: { dealId } }, token),
      () => call(followBusiness, { params: { bsnId } }, token),
      () => call(saveAreaAlert, { body: area }, token),
      () => call(setAlertSwitch, { body: { kind: 'price-drop', isOn: flip() } }, token),
      () => call(blockPerson, { params: { personId: stayerId } }, token),
      () =>
        call(
          sendReport,
          { body: { kind: 'deal', targetId: dealId, reason: 'spam', details: '' } },
          token,
        ),
      () => call(saveOwnReview, { params: { bsnId }, body: { rating: 4, review: 'Tamu' } }, token),
      () => call(uploadPhoto, { params: { uid, filename: 'me.jpg' }, file: photo }, token),
    ].map((write) => async () => (await write()).outcome);
  }

  /** Runs `leave` among the writes, and goes on until they are refused. */
  async function amid(writes: (() => Promise<string>)[], leave: () => Promise<unknown>) {
    const refusedBefore = api.count(SIGNED_OUT);
    const stopWriting = keepCalling(writes, 5);
    await sleep(random() * 100);
    await leave();
    await waitUntil('a write is refused', () => api.count(SIGNED_OUT) > refusedBefore);
    await stopWriting();
  }

  for (const shopper of await signUpConfirmed(site, api, deletions)) {
    const body = { password: shopper.login.password };
    await amid(writesOf(shopper), async () => {
      const { outcome } = await call(deleteAccount, { body }, shopper.token);
      if (outcome !== '200') throw new Error(`A deletion gave ${outcome}: ${loggedErrors()}`);
    });
  }

  for (const { id, token } of await signUpConfirmed(site, api, disablings)) {
    const steps = [joinGroup, joinGroup, joinGroup, leaveGroup];
    const writes = steps.map((step) => async () => (await call(step, inGroup, token)).outcome);
    await amid(writes, () => runCommand(site, ['users', 'disable', id]));
    const { seatsTaken } = (await answerOf(call(getGroup, inGroup, stayerToken))).group;
    if (seatsTaken !== 1) faults.push('A disabled user sits in an open group.');
  }

  await server.stop();
  const judged = judgeAnswers(api, [SIGNED_OUT]);
  if (judged.faults.length) faults.push(`The server's log: ${loggedErrors()}`);
  return {
    faults: [...faults, ...judged.faults],
    figures: { deletions, disablings, answers: judged.answers },
  };
}
