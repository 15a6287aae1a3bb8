import { array, number, object, string } from 'yup';
import { cursorPagingFields, cursorQueryFields, idField } from '../contracts/fields';
import { dealSchema } from '../deals/deal';

export const listDigestDeals = {
  params: object({ id: idField() }),
  query: object({ ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    results: array(dealSchema).defined(),
    /** Of all pages. */
    total: number().defined(),
    /** How many the notification told of. */
    announced: number().defined(),
    createdAt: string().defined(),
  }),
};
