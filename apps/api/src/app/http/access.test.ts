import { allContracts, setDealLiked } from '@synchronia/domain';
import sharp from 'sharp';
import { allRows } from '../../testing/all-rows';
import { goodRequest } from '../../testing/bad-requests';
import { addGroupDeal, claim, start } from '../../testing/group-steps';
import { addPartner, PARTNER_VALUES } from '../../testing/partners';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const HOME = { latitude: -1.2712345, longitude: 36.8198765 };
const NEARBY = { latitude: -1.27, longitude: 36.82 };
let business;
let deal;
let partner;

beforeAll(async () => {
  business = await addBusiness(server.db);
  deal = await addDeal(server.db, business);
  partner = await addPartner(server, { name: 'Mshirika' });
});

const contracts = Object.entries(allContracts());
const isForPartners = ([, { access }]) => access === 'partner';

// A `userId`, `uid` or `{id}` must be the caller's own, unless its route is listed here.
const sharedIds = (owner) => ({
  getBusiness: business.id,
  getReviewStats: business.id,
  listReviews: business.id,
  getDeal: deal.id,
  getPerson: owner._id,
  ...Object.fromEntries(
    ['getGroup', 'getInvitation', 'joinGroup', 'leaveGroup'].map((name) => [name, owner.groupId]),
  ),
});

/** A user with something stored in each place from which it could leak. */
async function newOwner(name) {
  const owner = await addShopper(server, { ...HOME, username: `Owner ${name}` });
  await owner.call(setDealLiked, { body: { dealId: deal.id, userId: owner._id, isLike: true } });
  const review = { businessId: business.id, userId: owner._id, rating: 5, text: 'Sawa' };
  await server.db.insertInto('reviews').values(review).execute();
  const { group } = await start(owner, await addGroupDeal(server.db));
  const { voucher } = await claim(owner, deal);
  return { ...owner, groupId: group._id, voucherId: voucher._id };
}

const rowsWith = async (...ids) =>
  Object.values(await allRows(server.db))
    .flat()
    .filter((row) => ids.some((id) => row.includes(id)));
const rowsOf = ({ _id, uid }) => rowsWith(_id, uid);

test.each(contracts.filter((entry) => !isForPartners(entry)))(
  '%s: nobody, a business, another user, the owner',
  async (name, contract) => {
    const [owner, other] = [await newOwner(name), await addShopper(server, NEARBY)];
    const sharedId = sharedIds(owner)[name];
    const ownId = contract.path.includes('/vouchers/') ? owner.voucherId : owner._id;
    const request = goodRequest(await contract.schemas(), {
      ...{ id: sharedId ?? ownId, userId: owner._id, uid: owner.uid, password: PASSWORD },
      ...{ dealId: deal.id, bsnId: business.id, keyword: owner.username, profileimage: '' },
      ...{ ...NEARBY, distance: name === 'listNearbyPeople' ? 'distance' : 6000 },
    });
    const given = Object.values(request).flatMap(Object.values);
    const namesOwner = !sharedId && [ownId, owner._id, owner.uid].some((id) => given.includes(id));
    const before = await rowsOf(owner);

    const asNobody = await server.call(contract, request);
    const asOther = await other.call(contract, request);
    if (contract.access !== 'public') {
      expect(asNobody.status).toBe(401);
      expect((await partner.call(contract, request)).status).toBe(401);
      expect(asOther.status === 403).toBe(namesOwner);
    }
    for (const secret of [owner.email, owner.token, '1.27123', '36.81987']) {
      expect(JSON.stringify([asNobody.body, asOther.body])).not.toContain(secret);
    }
    expect(await rowsOf(owner)).toEqual(before);

    const { status } = await owner.call(contract, request);
    if (contract.method === 'GET') expect(status).toBe(200);
    // A write may still refuse the made-up values, but never its owner.
    else if (contract.access !== 'public') expect([200, 400, 404, 409, 415]).toContain(status);
  },
);

test.each(contracts.filter(isForPartners))(
  '%s: nobody, a shopper, another business, the owner',
  async (name, contract) => {
    const owner = await addPartner(server, { name: `Owner ${name}` });
    const other = await addPartner(server, { name: `Other ${name}`, latitude: -1.4 });
    const owned = await addDeal(server.db, owner, { headline: 'Not for others', ref: 'A-1' });
    const shopper = await addShopper(server);
    const { code } = (await claim(shopper, owned)).voucher;
    const known = { ...PARTNER_VALUES, code, id: owned.id, ref: owned.ref, business: name };
    const request = goodRequest(await contract.schemas(), known);
    if (contract.maxFileBytes) {
      const create = { width: 8, height: 8, channels: 3, background: 'red' };
      request.file = await sharp({ create }).png().toBuffer();
    }
    const before = await rowsWith(owner.id, owned.id);

    expect((await server.call(contract, request)).status).toBe(401);
    expect((await shopper.call(contract, request)).status).toBe(401);
    const asOther = await other.call(contract, request);
    // A call that names nothing of the owner's works on the caller's own business.
    expect(asOther.status).toBe(request.params?.id || request.params?.code ? 404 : 200);
    for (const secret of [owner.id, owner.name, owned.id, owned.headline]) {
      expect(JSON.stringify(asOther.body)).not.toContain(secret);
    }
    expect(await rowsWith(owner.id, owned.id)).toEqual(before);

    // The same values a second time would make a twin of a business or of a deal.
    const own = goodRequest(await contract.schemas(), { ...known, business: owner.name, ref: 'B' });
    expect((await owner.call(contract, { ...request, ...own })).status).toBe(200);
  },
);
