import { listUpdates } from '../voice/voice.contract';
import type { BusinessUpdate } from '../voice/voice.schemas';
import { api, PUBLIC_TWIN } from './api/base-api';
import { pagedEndpoint } from './api/endpoints';
import { usePages } from './api/queries';

const updatesApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A follower's socket tells of each new one, as a notification.
    listUpdates: build.infiniteQuery({
      ...pagedEndpoint(listUpdates),
      ...PUBLIC_TWIN,
      providesTags: ['Notifications'],
    }),
  }),
});

const updatesOf = (page: { updates: BusinessUpdate[] }) => page.updates;

/** A business's news, newest first. Only for use while the feature `backoffice` is on. */
export const useBusinessUpdates = (id: string) =>
  usePages(
    updatesApi.useListUpdatesInfiniteQuery({ params: { id } }, { refetchOnMountOrArgChange: true }),
    updatesOf,
  );
