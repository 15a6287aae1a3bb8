import { checkEmailIsFree } from '../../auth/auth.contract';
import { createAccount, getAccount, setPosition } from '../../profile/profile.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

export const accountApi = api.injectEndpoints({
  endpoints: (build) => ({
    checkEmailIsFree: build.mutation(endpoint(checkEmailIsFree)),
    createAccount: build.mutation(endpoint(createAccount)),
    getAccount: build.query(endpoint(getAccount)),
    setPosition: build.mutation(endpoint(setPosition)),
  }),
});
