import { allContracts, setDealLiked } from '@synchronia/domain';
import sharp from 'sharp';
import { allRows } from '../../testing/all-rows';
import { isForBackOffice, setScene } from '../../testing/back-office-requests';
import { goodRequest } from '../../testing/bad-requests';
import { addGroupDeal, claim, start } from '../../testing/group-steps';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const HOME = { latitude: -1.2712345, longitude: 36.8198765 };
const NEARBY = { latitude: -1.27, longitude: 36.82 };
let business;
let deal;
let groupDeal;
let backOffice;
let bystander;
let picture;

beforeAll(async () => {
  business = await addBusiness(server.db);
  deal = await addDeal(server.db, business);
  groupDeal = await addGroupDeal(server.db);
  const scene = await setScene(server);
  backOffice = [scene.business, scene.staff, scene.owner, scene.operator];
  bystander = await addShopper(server, NEARBY);
  const create = { width: 8, height: 8, channels: 3, background: 'red' };
  picture = await sharp({ create }).png().toBuffer();
});

const contracts = Object.entries(allContracts());

// A `userId`, `uid` or `{id}` must be the caller's own, unless its route is listed here.
const sharedIds = (owner) => ({
  getBusiness: business.id,
  getReviewStats: business.id,
  listReviews: business.id,
  listUpdates: business.id,
  getDeal: deal.id,
  getPerson: owner._id,
  ...Object.fromEntries(
    ['getGroup', 'getInvitation', 'joinGroup', 'leaveGroup'].map((name) => [name, owner.groupId]),
  ),
});

// The only calls that do not succeed for one who may make them: each needs a secret, and has none.
const REFUSALS = {
  ...Object.fromEntries(
    ['confirmEmail', 'disownAccount', 'readConfirmation', 'resetPassword'].map((name) => [
      name,
      400,
    ]),
  ),
  signInWithEmail: 401,
};

const newShopper = (name, profile) =>
  addShopper(server, { ...profile, isConfirmed: name !== 'sendConfirmation' });

/** A user with something stored in each place from which it could leak. */
async function newOwner(name) {
  const owner = await newShopper(name, { ...HOME, username: `Owner ${name}` });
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

test.each(contracts.filter(([, contract]) => !isForBackOffice(contract)))(
  '%s: nobody, the back office, another user, the owner',
  async (name, contract) => {
    const [owner, other] = [await newOwner(name), await newShopper(name, NEARBY)];
    const sharedId = sharedIds(owner)[name];
    const ownId = contract.path.includes('/vouchers/') ? owner.voucherId : owner._id;
    const request = goodRequest(await contract.schemas(), {
      ...{ id: sharedId ?? ownId, userId: owner._id, uid: owner.uid, password: PASSWORD },
      ...{ dealId: name === 'startGroup' ? groupDeal.id : deal.id, expectedPrice: 1000 },
      ...{ personId: bystander._id, targetId: bystander._id, email: `${name}@example.com` },
      ...{ bsnId: business.id, keyword: owner.username, profileimage: '' },
      ...{ ...NEARBY, distance: name === 'listNearbyPeople' ? 'distance' : 6000 },
    });
    const given = Object.values(request).flatMap(Object.values);
    const namesOwner = !sharedId && [ownId, owner._id, owner.uid].some((id) => given.includes(id));
    if (contract.maxFileBytes) request.file = picture;
    const before = await rowsOf(owner);

    const asNobody = await server.call(contract, request);
    const asOther = await other.call(contract, request);
    const allowed = REFUSALS[name] ?? 200;
    // Nobody's sign-up has taken the email.
    const again = name === 'signUpWithEmail' ? 409 : allowed;
    const isPublic = contract.access === 'public';
    expect(asNobody.status).toBe(isPublic ? allowed : 401);
    expect(asOther.status).toBe(namesOwner && !isPublic ? 403 : again);
    for (const caller of isPublic ? [] : backOffice)
      expect((await caller.call(contract, request)).status).toBe(401);
    for (const secret of [owner.email, owner.token, '1.27123', '36.81987']) {
      expect(JSON.stringify([asNobody.body, asOther.body])).not.toContain(secret);
    }
    expect(await rowsOf(owner)).toEqual(before);

    expect(await owner.call(contract, request)).toMatchObject({ status: again });
  },
);
