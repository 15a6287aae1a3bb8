import { QueryStatus } from '@reduxjs/toolkit/query';
import type { ClientState } from '../store';

/** A screen is waiting for its data or for the network, so work in the background should wait. */
export const isBusy = ({ api, connection }: ClientState) =>
  connection !== 'online' ||
  Object.values(api.queries).some((query) => query?.status === QueryStatus.pending);
