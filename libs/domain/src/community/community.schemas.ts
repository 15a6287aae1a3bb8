import { array, object, string } from 'yup';
import { cursorPagingFields, cursorQueryFields } from '../contracts/cursor-fields';
import { coordinateFields, idField } from '../contracts/fields';
import { limits } from '../limits';
import { messages } from '../messages/messages';
import { communityRadiusMetres } from './community-radius';
import { personSchema } from './person';

const isRadius = (metres: number) => metres >= 1 && metres <= limits.distanceMetres;

export const listNearbyPeople = {
  params: object({
    distance: string()
      .required()
      .test('radius', messages.community.badRadius(limits.distanceMetres), (distance) =>
        isRadius(communityRadiusMetres(distance)),
      ),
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
