import type { Language } from '@synchronia/domain';
import { forbidden } from './errors';

interface Acting<Kind> {
  kind: Kind;
  language: Language;
}

/** Has no account, or no profile yet. */
export type Visitor = Acting<'visitor'>;
/** `id` is the wire's `_id`. */
export type Shopper = Acting<'shopper'> & { id: string };
/** Acts for one business. */
export type Staff = Acting<'staff'> & { businessId: string };

/** Who is doing something, and in what language. Every use case takes one. */
export type Actor = Visitor | Shopper | Staff | Acting<'operator'> | Acting<'system'>;

export const OPERATOR: Actor = { kind: 'operator', language: 'en' };
/** A job, or the demo as it loads. */
export const SYSTEM: Actor = { kind: 'system', language: 'en' };

export const shopperIdOf = (actor: Actor) => (actor.kind === 'shopper' ? actor.id : undefined);

export function assertOperator({ kind }: Actor) {
  if (kind === 'operator' || kind === 'system') return;
  throw forbidden('forbidden', (say) => say.notAllowed);
}

/** The business's own staff, or the operator. */
export function assertManages(actor: Actor, businessId: string) {
  if (actor.kind !== 'staff' || actor.businessId !== businessId) assertOperator(actor);
}

/** The token alone says who is calling: an id in the request that names someone else is refused. */
export function assertIsOwn(ownId: string, claimedId: string) {
  if (claimedId !== ownId) throw forbidden('forbidden', (say) => say.notYours);
}
