import { type Group, getGroup, getInvitation, listVouchers, type Person } from '@synchronia/domain';
import {
  answer,
  failing,
  hanging,
  ignore,
  longText,
  missing,
  noItems,
  uiStories,
} from '@synchronia/stories';
import { GroupView } from './group-view';
import { Invitation } from './invitation';
import { MyDeals } from './my-deals';

/** The group as its starter sees it, with one friend in it. */
function asMember({ group, account, person }: { group: Group; account: Person; person: Person }) {
  const members = [account, person];
  const takenSeats = members.map(({ _id }) => ({
    _id,
    memberId: _id,
    isOwn: _id === account._id,
    hasCancelled: false,
  }));
  const own = { ...group, isMember: true, members, takenSeats, conversationId: 'conversation' };
  return [answer(getGroup, { group: own, joinRefusal: null })];
}

export default uiStories({
  GroupView: {
    Default: ({ group }) => <GroupView groupId={group._id} />,
    Member: { replies: asMember },
    Empty: missing(getGroup),
    Loading: hanging(getGroup),
    Failed: failing(getGroup),
    LongText: { ...longText, replies: asMember },
  },
  Invitation: {
    Default: {
      draw: ({ group }) => <Invitation groupId={group._id} />,
      isVisitor: true,
      isPage: true,
    },
    Empty: missing(getInvitation),
    Loading: hanging(getInvitation),
    Failed: failing(getInvitation),
    LongText: longText,
  },
  MyDeals: {
    Default: () => <MyDeals tab="vouchers" onTab={ignore} />,
    Groups: () => <MyDeals tab="groups" onTab={ignore} />,
    Empty: noItems,
    Loading: hanging(listVouchers),
    Failed: failing(listVouchers),
    LongText: longText,
  },
});
