import { paths } from '../paths';

/** What a notification is about. */
export type NotificationTarget =
  | { kind: 'home' | 'alerts' | 'friends' }
  | {
      kind: 'deal' | 'business' | 'group' | 'voucher' | 'person' | 'conversation' | 'digest';
      id: string;
    };

/** The web app's page for a target. */
export function pathTo(target: NotificationTarget) {
  if (!('id' in target)) return paths[target.kind];
  if (target.kind !== 'digest') return paths[target.kind](target.id);
  return `${paths.notifications}/deals/${encodeURIComponent(target.id)}`;
}
