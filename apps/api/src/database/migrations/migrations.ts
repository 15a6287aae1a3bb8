import { accounts } from './0001-accounts';
import { deals } from './0002-deals';
import { operations } from './0003-operations';
import { identity } from './0008-identity';

/** Forward only, in the order of their names. Never edit one that was released: add another. */
export const migrations: Record<string, string> = {
  '0001-accounts': accounts,
  '0002-deals': deals,
  '0003-operations': operations,
  '0008-identity': identity,
};
