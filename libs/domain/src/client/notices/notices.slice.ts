import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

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
