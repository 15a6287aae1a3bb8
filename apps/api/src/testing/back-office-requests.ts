import { postPartnerUpdate, sendStaffEmailCode } from '@synchronia/domain';
import { awaitMail } from '@synchronia/testing';
import sharp from 'sharp';
import { inviteStaff } from '../modules/partner';
import { OPERATOR } from '../platform/actor';
import { goodRequest } from './bad-requests';
import { CONSOLE_VALUES } from './console-requests';
import { claim } from './group-steps';
import { addPartner, PARTNER_VALUES } from './partners';
import { addShopper } from './shoppers';
import { signInOperator, signInStaff } from './staff';
import { addDeal } from './stock';

export const isForBackOffice = ({ access, feature }) =>
  !['public', 'identity', 'member'].includes(access) ||
  (access === 'public' && feature === 'backoffice');

let scenes = 0;

/** A business with a key, an owner, a cashier, a deal, and a shopper who holds its voucher. */
export async function setScene(server) {
  const number = ++scenes;
  const business = await addPartner(server, { name: `Duka ${number} Lenye Siri` });
  const deal = await addDeal(server.db, business, { headline: `Siri ${number}!`, ref: 'A-1' });
  const shopper = await addShopper(server, { username: `Mnunuzi ${number} wa siri` });
  return {
    ...{ server, number, business, deal, shopper },
    voucher: (await claim(shopper, deal)).voucher,
    owner: await signInStaff(server, business.id, 'owner'),
    staff: await signInStaff(server, business.id, 'staff', { name: 'Cashier' }),
    operator: await signInOperator(server),
  };
}

const link = ({ server, business }) =>
  inviteStaff(server.services, OPERATOR, { businessId: business.id, role: 'staff' });

const cashier = ({ server, business }) =>
  server.db
    .selectFrom('staff')
    .innerJoin('staffDevices', 'staffId', 'id')
    .select(['id', 'deviceId'])
    .where('businessId', '=', business.id)
    .where('role', '=', 'staff')
    .executeTakeFirstOrThrow();

const review = ({ server, business, shopper }) =>
  server.db
    .insertInto('reviews')
    .values({ businessId: business.id, userId: shopper._id, rating: 2, text: 'Sawa tu' })
    .returning('id')
    .executeTakeFirstOrThrow();

const aWeek = () => ({ from: '2031-01-01', to: '2031-01-07' });

/** By contract: the values that make a good request of it, beyond those that all get. */
const GOOD_VALUES = {
  readStaffLink: link,
  startStaffSession: link,
  async confirmStaffEmail({ server, owner, number }) {
    const email = `code${number}@example.com`;
    await owner.call(sendStaffEmailCode, { body: { email } });
    return { code: /\d{6}/.exec((await awaitMail(server.env.DATA_DIR, email)).text)[0] };
  },
  linkTeamMember: cashier,
  removeFromTeam: cashier,
  revokeDevice: async (scene) => ({ id: (await cashier(scene)).deviceId }),
  ...{ listPartnerReviews: review, replyToReview: review },
  ...{ deleteReply: review, reportPartnerReview: review },
  async deletePartnerUpdate({ owner }) {
    return {
      id: (await owner.call(postPartnerUpdate, { body: { text: 'Habari' } })).body.update._id,
    };
  },
  setMpesa: async () => ({ kind: 'paybill', number: '247247', account: 'Duka 5' }),
  markMpesaSeen: async () => ({ upTo: 1 }),
  getPartnerStats: aWeek,
  listPartnerRedemptions: aWeek,
  ...CONSOLE_VALUES,
};

const create = { width: 8, height: 8, channels: 3, background: 'red' };

/** A request that the scene's rightful caller gets 200 for. */
export async function requestIn(scene, name, contract) {
  const { business, deal, voucher, number } = scene;
  const { file, ...known } = {
    ...PARTNER_VALUES,
    ...{ id: deal.id, code: voucher.code, ref: 'B-2', business: business.name },
    email: `owner${number}@example.com`,
    ...(await GOOD_VALUES[name]?.(scene)),
  };
  const request = goodRequest(await contract.schemas(), known);
  if (contract.maxFileBytes) request.file = file ?? (await sharp({ create }).png().toBuffer());
  return request;
}

export const rightfulToken = ({ owner, operator }, { access }) =>
  access === 'public' ? undefined : (access === 'operator' ? operator : owner).token;
