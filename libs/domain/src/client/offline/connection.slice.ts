import { createSlice } from '@reduxjs/toolkit';
import { sessionEnded } from '../auth/session.slice';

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
