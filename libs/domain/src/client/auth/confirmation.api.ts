import {
  confirmEmail,
  disownAccount,
  readConfirmation,
  sendConfirmation,
} from '../../auth/auth.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

export const confirmationApi = api.injectEndpoints({
  endpoints: (build) => ({
    sendConfirmation: build.mutation(endpoint(sendConfirmation)),
    disownAccount: build.mutation(endpoint(disownAccount)),
    readConfirmation: build.query(endpoint(readConfirmation)),
    // A query, because it is harmless to repeat: it is retried, and sent once for each link.
    confirmEmail: build.query(endpoint(confirmEmail)),
  }),
});
