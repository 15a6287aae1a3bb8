import { listFavorites } from '../../favorites/favorites.contract';
import { api } from '../api/base-api';
import { pagedEndpoint } from '../api/endpoints';

export const favoritesApi = api.injectEndpoints({
  endpoints: (build) => ({
    listFavorites: build.infiniteQuery({
      ...pagedEndpoint(listFavorites),
      providesTags: ['Deal', 'Favorites'],
    }),
  }),
});
