import { sendContactMessage } from '../../contact/contact.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

export const contactApi = api.injectEndpoints({
  endpoints: (build) => ({ sendContactMessage: build.mutation(endpoint(sendContactMessage)) }),
});
