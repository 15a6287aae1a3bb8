import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { type Failure, toFailure } from '../contracts/failure';
import type { Messages } from '../messages/en/catalogue';
import type { Thunk } from './store';
import { useClientDispatch, useClientSelector } from './store-hooks';

/** Something to tell the shopper in passing. The web app shows each as a toast. */
export interface Notice {
  tone: 'success' | 'error' | 'info';
  message: string;
}

export const noticesSlice = createSlice({
  name: 'notices',
  initialState: [] as Notice[],
  reducers: {
    noticeRaised: (notices, { payload }: PayloadAction<Notice>) => [...notices, payload],
    noticesTaken: () => [],
  },
});

const { noticeRaised } = noticesSlice.actions;

export const notifySuccess = (message: string) => noticeRaised({ tone: 'success', message });
export const notifyError = (message: string) => noticeRaised({ tone: 'error', message });

/** Calls `show` once for each notice, however many components listen. */
export function useNotices(show: (notice: Notice) => void) {
  const dispatch = useClientDispatch();
  const waiting = useClientSelector((state) => state.notices);

  useEffect(() => {
    if (!waiting.length) return;
    dispatch((_, getState) => {
      const { notices } = getState();
      dispatch(noticesSlice.actions.noticesTaken());
      notices.forEach((notice) => show(notice));
    });
  }, [waiting, show, dispatch]);
}

/** Runs `work` and resolves to its failure, if any. The shopper is told what `explain` makes of it. */
export const attempt =
  (
    work: Thunk<Promise<void>>,
    explain: (failure: Failure, messages: Messages) => string | undefined = ({ message }) =>
      message,
  ): Thunk<Promise<Failure | undefined>> =>
  async (dispatch, _, context) => {
    try {
      await dispatch(work);
      return undefined;
    } catch (error) {
      const failure = toFailure(error);
      const message = explain(failure, context.messages);
      if (message) dispatch(notifyError(message));
      return failure;
    }
  };

/** Tells the shopper how a write went, and resolves to its failure, if any. */
export const tellOutcome = (write: { unwrap(): Promise<unknown> }, success: string) =>
  attempt(async (dispatch) => {
    await write.unwrap();
    dispatch(notifySuccess(success));
  });

/** Awaits a write. It resolves to the answer, or tells the shopper why there is none. */
export function useOutcome() {
  const dispatch = useClientDispatch();
  return async <Answer>(write: Promise<{ data?: Answer; error?: unknown }>) => {
    const { data, error } = await write;
    if (error) dispatch(notifyError(toFailure(error).message));
    return data;
  };
}
