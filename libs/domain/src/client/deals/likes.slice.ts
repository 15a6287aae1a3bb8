import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { sessionEnded } from '../auth/session.slice';

/** By deal id: the state last asked for, for as long as the server has not confirmed it. */
export const likesSlice = createSlice({
  name: 'likes',
  initialState: {} as Record<string, boolean | undefined>,
  reducers: {
    wanted(likes, { payload }: PayloadAction<{ dealId: string; liked: boolean | undefined }>) {
      likes[payload.dealId] = payload.liked;
    },
  },
  extraReducers: (builder) => builder.addCase(sessionEnded, () => ({})),
});
