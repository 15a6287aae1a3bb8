import {
  type AnswerOf,
  claimVoucher,
  type Contract,
  FALLBACK_COORDINATES,
  getAccount,
  getSession,
  httpRequest,
  listConversations,
  listNearbyDeals,
  listNearbyPeople,
  loginFor,
  paths,
  type RequestOf,
  startGroup,
} from '@synchronia/domain';
import type { Rig } from './rig';

/** An address for each route of the web app. It makes the group and the voucher that two need. */
export async function everyRoute(rig: Rig) {
  const phone = await rig.newPhone({ isSignedIn: true });
  async function call<Call extends Contract>(contract: Call, request: RequestOf<Call>) {
    const { method, url } = httpRequest(contract, request);
    const response = await phone.request.fetch(url, { method, failOnStatusCode: true });
    return (await response.json()) as AnswerOf<Call>;
  }

  const params = { distance: 6000, ...FALLBACK_COORDINATES };
  const { user } = await call(getSession, {});
  const { deals } = await call(listNearbyDeals, { params });
  const [person] = (await call(listNearbyPeople, { params: { ...params, distance: '6000' } }))
    .users;
  const solo = deals.find((deal) => !deal.isgroupBuy);
  const shared = deals.find((deal) => deal.isgroupBuy);
  const me = user && (await call(getAccount, { params: { uid: user.id } }));
  if (!me || !person || !solo || !shared) throw new Error('The demo lacks what a route shows.');
  const { group } = await call(startGroup, { params: { dealId: shared._id } });
  const { voucher } = await call(claimVoucher, { params: { dealId: solo._id } });
  const [talk] = (await call(listConversations, {})).conversations;
  if (!talk) throw new Error('The demo has no conversation.');
  await phone.close();

  const forVisitors = [
    paths.landing,
    paths.login,
    `${paths.resetPassword}#token`,
    `${paths.confirmEmail}#token`,
    paths.terms,
    paths.invitation(group._id),
    paths.areaDeals('nairobi'),
    `${paths.areaDeals('nairobi', 'treats')}?keyword=cake`,
    loginFor({ action: 'like', id: solo._id }),
    paths.sharedDeal(solo._id),
    paths.sharedBusiness(solo.bsnId),
    '/no/such/page',
  ];
  const forMembers = [
    paths.home,
    `${paths.home}?map=open`,
    paths.notifications,
    paths.explore,
    paths.deal(shared._id),
    paths.business(solo.bsnId),
    paths.favorites,
    paths.favorite(solo._id),
    paths.community,
    paths.person(person._id),
    paths.mobilePerson(person._id),
    paths.profile,
    paths.personalInfo(me.username),
    paths.editProfile(me._id, me.uid),
    paths.support,
    paths.alerts,
    paths.friends,
    paths.conversations,
    paths.conversation(talk._id),
    paths.myDeals,
    paths.group(group._id),
    paths.voucher(voucher._id),
  ];
  return [
    ...forVisitors.map((path) => ({ path, isSignedIn: false })),
    ...forMembers.map((path) => ({ path, isSignedIn: true })),
  ];
}
