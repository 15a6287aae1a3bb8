import { issueKey } from '../modules/partner/keys';
import { OPERATOR } from '../platform/actor';
import { addBusiness } from './stock';

/** A new business with a key, and `call` to make calls with it. */
export async function addPartner(server, fields = {}) {
  const business = await addBusiness(server.db, fields);
  const { key } = await issueKey(server.services.store, OPERATOR, business.id);
  return { ...business, key, call: (contract, request) => server.call(contract, request, key) };
}

/** Good values for the fields of partner calls that take no arbitrary text or number. */
export const PARTNER_VALUES = {
  ...{ category: 'Treats', starts: '2020-01-01', ends: '2999-01-01' },
  ...{ latitude: -1.27, longitude: 36.82, whatsapp: '0712 345 678', hours: '24/7' },
  ...{ valid: 'Saturdays only', cover: '' },
  logo: 'https://pictures.example/logo.png',
};
