import {
  deleteNotifications,
  listNotifications,
  markNotificationsRead,
} from '../../notifications/notifications.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const notificationsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNotifications: build.infiniteQuery({
      ...pagedEndpoint(listNotifications),
      providesTags: ['Notifications'],
    }),
    deleteNotifications: build.mutation({
      ...endpoint(deleteNotifications),
      invalidatesTags: ['Notifications'],
    }),
    markNotificationsRead: build.mutation({
      ...endpoint(markNotificationsRead),
      invalidatesTags: ['Notifications'],
    }),
  }),
});
