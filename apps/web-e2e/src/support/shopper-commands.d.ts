import type {
  AlertArea,
  AnswerOf,
  ChatMessage,
  Contract,
  Deal,
  Group,
  Notification,
  ProfileDetails,
  ReportKind,
  ReportReason,
  RequestOf,
  Review,
  startGroup,
  Voucher,
} from '@synchronia/domain';

type WithId = { _id: string };
/** A deal will do. */
type WithBusiness = { bsnId: string };

// Each acts through the API as `shopper`, whoever the browser is signed in as.
declare global {
  namespace Cypress {
    interface Chainable {
      /** Makes any call of the API by its contract, and yields the answer. */
      callAs<Call extends Contract>(
        caller: Pick<Shopper, 'token'>,
        contract: Call,
        request: RequestOf<Call>,
      ): Chainable<AnswerOf<Call>>;
      callAsOperator<Call extends Contract>(
        contract: Call,
        request: RequestOf<Call>,
      ): Chainable<AnswerOf<Call>>;
      /** Yields a caller for `callAs`: the owner of a business of this spec's, by its id or name. */
      signInOwner(business: string): Chainable<Pick<Shopper, 'token'>>;
      disableUser(shopper: WithId): Chainable<void>;

      /** Every deal within 6 km of `spot`, cheapest first. */
      findDeals(shopper: Shopper, spot: Spot): Chainable<Deal[]>;
      findDeal(shopper: Shopper, spot: Spot, headline: string): Chainable<Deal>;

      likeDeal(shopper: Shopper, deal: WithId): Chainable<void>;
      /** Cheapest first, so that the dearest is the newest favourite. */
      likeAllDeals(shopper: Shopper, spot: Spot): Chainable<void>;

      startGroup(
        shopper: Shopper,
        deal: WithId,
        plan?: RequestOf<typeof startGroup>['body'],
      ): Chainable<Group>;
      joinGroup(shopper: Shopper, group: WithId, seat?: { named: boolean }): Chainable<Group>;
      claimVoucher(shopper: Shopper, deal: WithId): Chainable<Voucher>;
      redeemVoucher(shopper: Shopper, voucher: WithId): Chainable<Voucher>;

      /** Asks, or accepts. */
      askFriend(shopper: Shopper, person: WithId): Chainable<void>;
      /** Yields the id of their conversation. */
      makeFriends(one: Shopper, other: Shopper): Chainable<string>;
      sendMessage(shopper: Shopper, conversationId: string, text: string): Chainable<ChatMessage>;

      writeReview(
        shopper: Shopper,
        business: WithBusiness,
        review: { rating: 1 | 2 | 3 | 4 | 5; review?: string },
      ): Chainable<Review>;

      followBusiness(shopper: Shopper, business: WithBusiness): Chainable<void>;
      /** With only a spot: any deal within 6 km. */
      saveAreaAlert(shopper: Shopper, area: Spot & Partial<AlertArea>): Chainable<void>;

      /** The newest 20. */
      findNotifications(shopper: Shopper): Chainable<Notification[]>;
      markNotificationsRead(shopper: Shopper): Chainable<void>;

      blockPerson(shopper: Shopper, person: WithId): Chainable<void>;
      sendReport(
        shopper: Shopper,
        kind: ReportKind,
        target: WithId,
        reason?: ReportReason,
      ): Chainable<void>;

      editProfile(shopper: Shopper, changes: Partial<ProfileDetails>): Chainable<void>;
      /** Takes the shopper out of the community and of search. */
      hideProfile(shopper: Shopper): Chainable<void>;
    }
  }
}
