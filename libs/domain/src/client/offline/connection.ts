import { createSlice } from '@reduxjs/toolkit';
import { sessionEnded } from '../auth/session.slice';
import { useClientSelector } from '../store-hooks';
import { QueryStatus } from '@reduxjs/toolkit/query';
import type { ClientState } from '../store';

/** `unconfirmed`: the app opened offline as its last user, and the server has yet to agree. */
export type ConnectionState = 'online' | 'offline' | 'unconfirmed';

export const connectionSlice = createSlice({
  name: 'connection',
  initialState: (): ConnectionState => 'online',
  reducers: {
    lost: (connection) => (connection === 'online' ? 'offline' : connection),
    openedOffline: () => 'unconfirmed' as const,
    regained: () => 'online' as const,
  },
  extraReducers: (builder) => builder.addCase(sessionEnded, () => 'online' as const),
});

/** Whether the server is out of reach. */
export const useIsOffline = () => useClientSelector((state) => state.connection !== 'online');

/** A screen is waiting for its data or for the network, so work in the background should wait. */
export const isBusy = ({ api, connection }: ClientState) =>
  connection !== 'online' ||
  Object.values(api.queries).some((query) => query?.status === QueryStatus.pending);
