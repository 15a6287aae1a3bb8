import { array, number, object } from 'yup';
import { idField, pageField, pagingFields } from '../contracts/fields';
import { dealSchema } from '../deals/deal';

export const listFavorites = {
  params: object({ userId: idField() }),
  query: object({ page: pageField() }),
  answer: object({
    ...pagingFields(),
    total: number().defined(),
    results: array(dealSchema).defined(),
  }),
};
