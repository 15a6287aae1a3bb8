import {
  type Account,
  type ChatMessage,
  type Conversation,
  FALLBACK_COORDINATES,
  type Notification,
  paths,
  type Person,
  type Review,
} from '@synchronia/domain';
import { inHours } from './offers';
import type { Words } from './words';

/** The signed-in shopper, a friend of theirs, and what the two have written. */
export function peopleSamples(words: Words) {
  const createdAt = inHours(-1);
  const profile = {
    username: words.person,
    profession: words.profession,
    about: words.paragraph,
    isVerified: true,
    isOnline: true,
    friends: [],
  };
  const account: Account = {
    ...profile,
    ...FALLBACK_COORDINATES,
    _id: 'shopper',
    uid: 'shopper',
    email: words.email,
    profileimage: '/demo/avatars/demo.webp',
    city: words.place,
    isHidden: false,
    isDemo: false,
    lastActiveTimeStamp: createdAt,
  };
  const person: Person = {
    ...profile,
    _id: 'friend',
    username: words.friend,
    uid: 'friend',
    email: '',
    profileimage: '/demo/avatars/zawadi.webp',
    distanceMetres: 2000,
  };
  const review: Review = {
    _id: 'review',
    writerId: person._id,
    username: person.username,
    profileImage: person.profileimage,
    rating: 4,
    review: words.paragraph,
    usedVoucher: true,
    hasRedeemed: true,
    reply: { text: words.sentence, createdAt },
    createdAt,
  };
  const conversation: Conversation = {
    _id: 'conversation',
    groupId: null,
    personId: person._id,
    title: person.username,
    picture: person.profileimage,
    businessName: null,
    refusal: null,
    unreadCount: 2,
    lastMessage: {
      senderId: person._id,
      senderName: person.username,
      text: words.message,
      cardKind: null,
      createdAt,
    },
  };
  const chat = [account, person].map(
    ({ _id: senderId, username, profileimage }, at): ChatMessage => ({
      _id: `message-${at}`,
      position: at + 1,
      senderId,
      sender: { username, profileimage },
      clientId: null,
      text: words.message,
      card: null,
      createdAt,
    }),
  );
  const notification: Notification = {
    _id: 'notification',
    notificationLogoUrl: '',
    notificationTitleHeader: words.headline,
    notificationContent: words.sentence,
    notificationType: 'price-drop',
    createdAt,
    isRead: false,
    target: { kind: 'home' },
    link: paths.home,
  };
  return { account, person, review, conversation, chat, notification };
}
