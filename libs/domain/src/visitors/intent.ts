import { limits } from '../limits';
import { paths } from '../paths';

const ACTIONS = ['like', 'claim', 'start', 'join', 'follow'] as const;
const PUBLIC_PAGE = /^\/(deals|d|b)\/[\w/-]+(\?[!-~]*)?$/;

/** What a visitor pressed, and needs an account for. */
export interface Intent {
  action: (typeof ACTIONS)[number];
  /** Of the deal, of the group to join, or of the business to follow. */
  id: string;
  /** The price that the visitor saw. A higher one is refused. */
  price?: number;
  /** The list that a heart was pressed in, to go back to. */
  from?: string;
}

/** The login screen, which says why it asks and then finishes the action. */
export function loginFor({ action, id, price, from }: Intent) {
  const details = Object.entries({ to: action, id, price, from }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return `${paths.login}?${details.join('&')}`;
}

/** Reads what `loginFor` wrote. Anyone can write an address, so `from` must be a public page of ours. */
export function readIntent(read: (name: string) => string | null): Intent | undefined {
  const action = ACTIONS.find((name) => name === read('to'));
  const [id, price, from] = ['id', 'price', 'from'].map((name) => read(name) ?? '');
  if (!action || !id || !/^[\w-]+$/.test(id)) return undefined;
  return {
    action,
    id,
    price: price && Number(price) >= 0 ? Number(price) : undefined,
    from: from && from.length <= limits.pathLength && PUBLIC_PAGE.test(from) ? from : undefined,
  };
}

/** The page of the app that shows what the intent is about. */
export function pageOfIntent({ action, id, from }: Intent) {
  if (action === 'like' && from) return from;
  return action === 'join'
    ? paths.group(id)
    : action === 'follow'
      ? paths.business(id)
      : paths.deal(id);
}
