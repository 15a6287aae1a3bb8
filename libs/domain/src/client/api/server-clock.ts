import { createSlice, type Dispatch, type PayloadAction } from '@reduxjs/toolkit';
import type { KeyValueStorage } from '../platform';
import { readStored, writeStored } from '../stored-values';
import type { ClockLead } from './send';
import { useEffect, useMemo, useState } from 'react';
import { useWhileFirstDrawn } from '../first-screen';
import { useClientSelector } from '../store-hooks';

/** How far the server's clock is ahead of the device's, in milliseconds. Null until it is known. */
export const clockSlice = createSlice({
  name: 'clock',
  initialState: null as number | null,
  reducers: {
    measured: (_, { payload }: PayloadAction<number>) => payload,
    restored: (leadMs, { payload }: PayloadAction<number>) => leadMs ?? payload,
  },
});

type ClockThunk = (
  dispatch: Dispatch,
  getState: () => { clock: number | null },
  platform: { storage: KeyValueStorage },
) => Promise<void>;

/** Moves the clock no further than an answer demands, so that a countdown does not jitter. */
export const learnClock =
  ({ minMs, maxMs }: ClockLead): ClockThunk =>
  async (dispatch, getState, { storage }) => {
    const known = getState().clock;
    const fitted = (leadMs: number) => Math.min(Math.max(leadMs, minMs), maxMs);
    const leadMs = fitted(0) === 0 ? 0 : fitted(known ?? 0);
    if (leadMs === known) return;
    dispatch(clockSlice.actions.measured(leadMs));
    await writeStored(storage, 'clockLead', leadMs ? { leadMs } : null);
  };

/** Until the server has answered, its lead is taken to be what it was last time. */
export const restoreClock =
  (): ClockThunk =>
  async (dispatch, _, { storage }) => {
    const stored = await readStored<{ leadMs: number }>(storage, 'clockLead', ({ leadMs }) =>
      Number.isFinite(leadMs),
    );
    if (stored) dispatch(clockSlice.actions.restored(stored.leadMs));
  };

/** The server's time as of the last tick, however wrong the device's own clock is. */
export function useNow(tickMs: number): Date {
  const leadMs = useClientSelector((state) => state.clock ?? 0);
  const drawnAtMs = useWhileFirstDrawn()?.drawnAtMs;
  const [deviceMs, setDeviceMs] = useState(Date.now);
  useEffect(() => {
    // A new lead may mean that the device's clock has been set since the last tick.
    const tick = () => setDeviceMs(Date.now());
    const [first, timer] = [setTimeout(tick), setInterval(tick, tickMs)];
    return () => {
      clearTimeout(first);
      clearInterval(timer);
    };
  }, [tickMs, leadMs]);
  const nowMs = drawnAtMs ?? deviceMs + leadMs;
  return useMemo(() => new Date(nowMs), [nowMs]);
}
