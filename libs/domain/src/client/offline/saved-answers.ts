import { isFulfilled, isPending, type UnknownAction } from '@reduxjs/toolkit';
import type { Voucher } from '../../vouchers/voucher';
import { api } from '../api/base-api';
import type { Thunk } from '../store';
import { answerFromCopy, readOfflineCopy } from './offline-copy';

// The base API's type knows no endpoints, since features inject them.
const { patchQueryData, upsertQueryEntries } = api.util as unknown as Record<
  'patchQueryData' | 'upsertQueryEntries',
  (...args: unknown[]) => Thunk
>;

interface Asked {
  type?: 'query' | 'mutation';
  endpointName?: string;
}

/** Fills the requests of an endpoint that still wait from the copy. Their answers then replace it. */
export const showSavedAnswers =
  (name: string): Thunk<Promise<void>> =>
  async (dispatch, getState, { storage }) => {
    const waiting = () =>
      Object.values(getState().api.queries).filter(
        (entry) => entry?.endpointName === name && !entry.data && !entry.error,
      );
    const uid = getState().session.identity?.uid;
    const copy = uid && waiting().length > 0 && (await readOfflineCopy(storage, uid));
    if (!copy || getState().session.identity?.uid !== uid) return;
    for (const entry of waiting()) {
      const args: unknown = entry?.originalArgs;
      const id = (args as { params?: { id: string } }).params?.id;
      const saved = answerFromCopy(copy, name, id ? `/${id}` : '?page=1');
      const value = name === 'listVouchers' ? { pages: [saved], pageParams: [1] } : saved;
      if (saved) dispatch(patchQueryData(name, args, [{ op: 'replace', path: [], value }]));
    }
  };

/**
 * For every action. A voucher is needed at a till, so one that is asked for shows from the copy at
 * once, and one that a write answers with is cached without waiting for a second request.
 */
export const keepVouchersAtHand =
  (action: UnknownAction): Thunk =>
  (dispatch) => {
    const { type, endpointName } = (action.meta as { arg?: Asked } | undefined)?.arg ?? {};
    if (isPending(action) && (endpointName === 'getVoucher' || endpointName === 'listVouchers'))
      void dispatch(showSavedAnswers(endpointName));
    const { voucher } = (action.payload ?? {}) as { voucher?: Voucher };
    if (!voucher || type !== 'mutation' || !isFulfilled(action)) return;
    const arg = { params: { id: voucher._id } };
    dispatch(upsertQueryEntries([{ endpointName: 'getVoucher', arg, value: { voucher } }]));
  };
