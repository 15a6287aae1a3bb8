import type { AnswerOf, RequestOf } from '../../contracts/contract';
import { toFailure } from '../../contracts/failure';
import { httpRequest } from '../../contracts/http-request';
import { editProfile, exportAccount, setHidden, uploadPhoto } from '../../profile/profile.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';
import { send } from '../api/send';
import type { Platform } from '../platform';

type Upload = RequestOf<typeof uploadPhoto> & { file: Blob; onProgress(fraction: number): void };

export const profileApi = api.injectEndpoints({
  endpoints: (build) => ({
    editProfile: build.mutation(endpoint(editProfile)),
    setHidden: build.mutation(endpoint(setHidden)),
    // A mutation, so that it is never answered from the cache.
    exportAccount: build.mutation(endpoint(exportAccount)),
    uploadPhoto: build.mutation<AnswerOf<typeof uploadPhoto>, Upload>({
      async queryFn({ params, file, onProgress }, { extra, signal }) {
        const { baseUrl, identity, fetchWithProgress } = extra as Platform;
        try {
          const answer = await send(
            { ...httpRequest(uploadPhoto, { params }), file },
            {
              baseUrl,
              signal,
              token: await identity.getToken(),
              transport: fetchWithProgress?.(onProgress),
            },
          );
          return { data: answer as AnswerOf<typeof uploadPhoto> };
        } catch (error) {
          return { error: toFailure(error) };
        }
      },
    }),
  }),
});
