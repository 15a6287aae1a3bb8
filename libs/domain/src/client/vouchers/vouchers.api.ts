import {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from '../../vouchers/vouchers.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const vouchersApi = api.injectEndpoints({
  endpoints: (build) => ({
    getVoucher: build.query({ ...endpoint(getVoucher), providesTags: ['Vouchers'] }),
    listVouchers: build.infiniteQuery({
      ...pagedEndpoint(listVouchers),
      providesTags: ['Vouchers'],
    }),
    // Never cached, and never answered from the offline copy.
    checkVoucher: build.mutation(endpoint(getVoucher)),
    claimVoucher: build.mutation({ ...endpoint(claimVoucher), invalidatesTags: ['Vouchers'] }),
    redeemVoucher: build.mutation({ ...endpoint(redeemVoucher), invalidatesTags: ['Vouchers'] }),
    cancelVoucher: build.mutation({ ...endpoint(cancelVoucher), invalidatesTags: ['Vouchers'] }),
  }),
});
