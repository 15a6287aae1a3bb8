import { array, object } from 'yup';
import { cursorPagingFields, cursorQueryFields, idField, numberField } from '../contracts/fields';
import { voucherSchema } from './voucher';

const oneVoucher = object({ voucher: voucherSchema });

const MAX_PRICE = 1e10;

/** What starting a group and claiming both take. */
export const takingADeal = {
  params: object({ dealId: idField() }),
  body: object({ expectedPrice: numberField(0, MAX_PRICE) }),
};

export const claimVoucher = { ...takingADeal, answer: oneVoucher };

export const forVoucher = { params: object({ id: idField() }), answer: oneVoucher };

export const listVouchers = {
  query: object({ ...cursorQueryFields() }),
  answer: object({ ...cursorPagingFields(), vouchers: array(voucherSchema).defined() }),
};
