import { array, boolean, type InferType, number, object, string } from 'yup';
import {
  coordinateFields,
  cursorPagingFields,
  cursorQueryFields,
  idField,
} from '../contracts/fields';
import { limits } from '../limits';
import { fields } from '../messages/en/core';
import { communityRadiusMetres } from '../region/coordinates';

/** A user as other users see them. */
export const personSchema = object({
  _id: string().defined(),
  uid: string().defined(),
  username: string().defined(),
  /** Always empty: an email goes only to its owner, in their account. */
  email: string().defined(),
  profileimage: string().defined(),
  profession: string().defined(),
  about: string().defined(),
  isVerified: boolean().defined(),
  isOnline: boolean().defined(),
  friends: array(string().defined()).defined(),
  /** Only in the community list: whole kilometres, to a point on a grid of about 1 km. */
  distanceMetres: number(),
});

/** Another user as shoppers see them, with no email and no position. */
export type Person = InferType<typeof personSchema>;

const isRadius = (metres: number) => metres >= 1 && metres <= limits.distanceMetres;

export const listNearbyPeople = {
  params: object({
    distance: string()
      .required()
      .test('radius', fields.badRadius, (distance) => isRadius(communityRadiusMetres(distance))),
    ...coordinateFields(),
  }),
  query: object({ ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    users: array(personSchema).defined(),
    areaName: string().nullable().defined(),
  }),
};

export const getPerson = {
  params: object({ id: idField() }),
  answer: object({ user: personSchema }),
};
