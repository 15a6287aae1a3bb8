import {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  startGroup,
} from '../../groups/groups.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const groupsApi = api.injectEndpoints({
  endpoints: (build) => ({
    getGroup: build.query({ ...endpoint(getGroup), providesTags: ['Groups'] }),
    getInvitation: build.query(endpoint(getInvitation)),
    listDealGroups: build.query({
      ...endpoint(listDealGroups),
      providesTags: ['Groups', 'Vouchers'],
    }),
    listMyGroups: build.infiniteQuery({ ...pagedEndpoint(listMyGroups), providesTags: ['Groups'] }),
    listNearbyGroups: build.query({ ...endpoint(listNearbyGroups), providesTags: ['Groups'] }),
    // A refusal invalidates too, so that the screen catches up with why.
    startGroup: build.mutation({ ...endpoint(startGroup), invalidatesTags: ['Groups'] }),
    joinGroup: build.mutation({ ...endpoint(joinGroup), invalidatesTags: ['Groups', 'Vouchers'] }),
    leaveGroup: build.mutation({ ...endpoint(leaveGroup), invalidatesTags: ['Groups'] }),
  }),
});
