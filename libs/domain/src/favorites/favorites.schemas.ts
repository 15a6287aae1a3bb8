import { array, number, object } from 'yup';
import { cursorPagingFields, cursorQueryFields } from '../contracts/cursor-fields';
import { idField } from '../contracts/fields';
import { dealSchema } from '../deals/deal';

export const listFavorites = {
  params: object({ userId: idField() }),
  query: object({ ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    total: number().defined(),
    results: array(dealSchema).defined(),
  }),
};
