import { array, type InferType, number, object, string } from 'yup';
import { personSchema } from '../community/community.schemas';
import {
  acknowledgement,
  cursorPagingFields,
  cursorQueryFields,
  idField,
  textField,
} from '../contracts/fields';
import { limits } from '../limits';

const LISTS = ['accepted', 'incoming', 'outgoing'] as const;

const friendship = object({
  state: string()
    .oneOf(['none', ...LISTS] as const)
    .defined(),
});

/** Where the user stands with another. A request that was declined still reads as `outgoing`. */
export type Friendship = InferType<typeof friendship>['state'];

export const forPerson = { params: object({ userId: idField() }), answer: friendship };

export const addFriend = { ...forPerson, body: object({ link: textField(limits.idLength) }) };

export const listFriends = {
  query: object({ state: string().oneOf(LISTS).default('accepted'), ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    friends: array(personSchema).defined(),
    total: number().defined(),
  }),
};

export const makeFriendLink = { answer: object({ code: string().defined() }) };

export const removeFriendLink = { answer: acknowledgement() };

export const openFriendLink = {
  params: object({ code: idField() }),
  answer: object({ user: personSchema }),
};
