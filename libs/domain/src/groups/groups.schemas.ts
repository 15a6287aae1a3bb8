import { array, number, object, string } from 'yup';
import {
  coordinateFields,
  cursorPagingFields,
  cursorQueryFields,
  flagField,
  idField,
  textField,
} from '../contracts/fields';
import { takingADeal } from '../vouchers/vouchers.schemas';
import { groupSchema } from './group';
import { AUDIENCES, planLimits } from './plan-rules';

const oneGroup = object({ group: groupSchema });
const groups = array(groupSchema).defined();
const groupParams = object({ id: idField() });
/** The error that the caller would get, or null. */
const refusal = object({ code: string().defined(), message: string().defined() })
  .nullable()
  .defined();

/** ISO 8601. With no offset it is Nairobi's time. */
const meetAtField = () => textField(40);

export const startGroup = {
  params: takingADeal.params,
  body: takingADeal.body.shape({
    meetAt: meetAtField().nullable(),
    note: textField(planLimits.noteLength),
    audience: string().oneOf(AUDIENCES),
    named: flagField(),
  }),
  answer: oneGroup,
};

export const joinGroup = {
  params: groupParams,
  body: object({ named: flagField() }),
  answer: oneGroup,
};

export const moveGroup = {
  params: groupParams,
  body: object({ meetAt: meetAtField().required() }),
  answer: oneGroup,
};

export const removeFromGroup = {
  params: groupParams.shape({ seatId: idField() }),
  answer: oneGroup,
};

export const forGroup = { params: groupParams, answer: oneGroup };

export const getGroup = { params: groupParams, answer: oneGroup.shape({ joinRefusal: refusal }) };

export const listMyGroups = {
  query: object({ ...cursorQueryFields() }),
  answer: object({ ...cursorPagingFields(), groups }),
};

export const listNearbyGroups = { params: object(coordinateFields()), answer: object({ groups }) };

export const listDealGroups = {
  params: takingADeal.params,
  answer: object({
    groups,
    /** Null when the deal has no limit. */
    stockLeft: number().nullable().defined(),
    /** The caller's unused voucher for this deal. */
    voucherId: string().nullable().defined(),
    voucherPrice: number().nullable().defined(),
    claimRefusal: refusal,
    startRefusal: refusal,
  }),
};
