import { blockPerson, listBlocked, sendReport, unblockPerson } from '../../safety/safety.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const safetyApi = api.injectEndpoints({
  endpoints: (build) => ({
    listBlocked: build.infiniteQuery({ ...pagedEndpoint(listBlocked), providesTags: ['People'] }),
    blockPerson: build.mutation({ ...endpoint(blockPerson), invalidatesTags: ['People'] }),
    unblockPerson: build.mutation({ ...endpoint(unblockPerson), invalidatesTags: ['People'] }),
    sendReport: build.mutation(endpoint(sendReport)),
  }),
});
