import { array, object } from 'yup';
import { idField, pageField, pagingFields } from '../contracts/fields';
import { voucherSchema } from './voucher';

const oneVoucher = object({ voucher: voucherSchema });

export const claimVoucher = { params: object({ dealId: idField() }), answer: oneVoucher };

export const forVoucher = { params: object({ id: idField() }), answer: oneVoucher };

export const listVouchers = {
  query: object({ page: pageField() }),
  answer: object({ ...pagingFields(), vouchers: array(voucherSchema).defined() }),
};
