import { array, boolean, type InferType, number, object, string } from 'yup';
import {
  acknowledgement,
  cursorPagingFields,
  cursorQueryFields,
  idField,
  integerField,
  textField,
} from '../contracts/fields';
import { dealImageSchema } from '../deals/deal';
import { limits } from '../limits';
import { conversationLimits } from './conversation-limits';

const cardKind = () => string().oneOf(['deal', 'group'] as const);

const card = object({
  kind: cardKind().defined(),
  id: string().defined(),
  /** As it stands now. Null once the reader can no longer open it. */
  offer: object({
    headline: string().defined(),
    businessName: string().defined(),
    image: dealImageSchema,
    /** What each of `participants` pays. */
    price: number().defined(),
    participants: number().defined(),
    /** The deal has ended, or the group has closed without filling. */
    isOver: boolean().defined(),
    /** These two are null for a deal. */
    seatsLeft: number().nullable().defined(),
    meetAt: string().nullable().defined(),
  })
    .nullable()
    .defined(),
});

/** A deal or a group, sent in a message. */
export type MessageCard = InferType<typeof card>;

const message = object({
  _id: string().defined(),
  /** Counts from 1 in its conversation, in the order in which messages were stored. */
  position: number().defined(),
  senderId: string().defined(),
  sender: object({ username: string().defined(), profileimage: string().defined() }),
  /** Null on anyone else's message. */
  clientId: string().nullable().defined(),
  text: string().defined(),
  card: card.nullable().defined(),
  createdAt: string().defined(),
});

/** One message of a conversation. */
export type ChatMessage = InferType<typeof message>;

const conversation = object({
  _id: string().defined(),
  /** One of these two is null. */
  groupId: string().nullable().defined(),
  personId: string().nullable().defined(),
  /** The friend's name and photo, or the group's headline and cover. */
  title: string().defined(),
  picture: string().defined(),
  businessName: string().nullable().defined(),
  /** Why it can only be read. */
  refusal: string()
    .oneOf(['not-friends', 'conversation-closed'] as const)
    .nullable()
    .defined(),
  unreadCount: number().defined(),
  lastMessage: object({
    senderId: string().defined(),
    senderName: string().defined(),
    /** Only its start. */
    text: string().defined(),
    cardKind: cardKind().nullable().defined(),
    createdAt: string().defined(),
  })
    .nullable()
    .defined(),
});

/** Of a pair of friends or of a group, as one of its members sees it. */
export type Conversation = InferType<typeof conversation>;

const params = object({ id: idField() });
const positionField = () => integerField(0, 2 ** 31 - 1);

export const openConversation = {
  body: object({ userId: idField() }),
  answer: object({ conversation }),
};

export const listConversations = {
  query: object({ ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    conversations: array(conversation).defined(),
    unreadCount: number().defined(),
  }),
};

export const getConversation = { params, answer: object({ conversation }) };

export const listMessages = {
  params,
  query: object({ ...cursorQueryFields(), since: positionField(), before: positionField() }),
  answer: object({
    ...cursorPagingFields(),
    messages: array(message).defined(),
    edition: number().defined(),
  }),
};

export const sendMessage = {
  params,
  body: object({
    clientId: idField(),
    text: textField(conversationLimits.messageLength),
    dealId: textField(limits.idLength),
    groupId: textField(limits.idLength),
    /** Who wrote it. Any other caller gets 403. */
    senderId: textField(limits.idLength),
  }),
  answer: object({ message }),
};

/** What a message is sent as. */
export type MessageDraft = InferType<typeof sendMessage.body>;

export const markConversationRead = {
  params,
  body: object({ position: positionField() }),
  answer: acknowledgement(),
};

export const quotedMessage = object({
  senderId: string().defined(),
  username: string().defined(),
  text: string().defined(),
  createdAt: string().defined(),
  isReported: boolean().defined(),
});

/** A report's copy of the reported message, or of one beside it. */
export type QuotedMessage = InferType<typeof quotedMessage>;
