import { array, number, object, string } from 'yup';
import { coordinateFields, idField, pageField, pagingFields } from '../contracts/fields';
import { groupSchema } from './group';

const oneGroup = object({ group: groupSchema });
const groups = array(groupSchema).defined();
const dealParams = object({ dealId: idField() });

export const startGroup = { params: dealParams, answer: oneGroup };

export const forGroup = { params: object({ id: idField() }), answer: oneGroup };

export const listMyGroups = {
  query: object({ page: pageField() }),
  answer: object({ ...pagingFields(), groups }),
};

export const listNearbyGroups = { params: object(coordinateFields()), answer: object({ groups }) };

export const listDealGroups = {
  params: dealParams,
  answer: object({
    groups,
    /** Null when the deal has no limit. */
    stockLeft: number().nullable().defined(),
    /** The caller's unused voucher for this deal. */
    voucherId: string().nullable().defined(),
  }),
};
