import { useEffect } from 'react';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { type Notice, noticesSlice } from './notices.slice';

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
