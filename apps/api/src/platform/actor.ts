import type { Language, StaffRole } from '@synchronia/domain';
import { forbidden } from './errors';

interface Acting<Kind> {
  kind: Kind;
  language: Language;
}

/** Has no account, or no profile yet. */
export type Visitor = Acting<'visitor'>;
/** `id` is the wire's `_id`. */
export type Shopper = Acting<'shopper'> & { id: string };

/** A person of the back office, on a device that they signed in. `device` is its label. */
export interface OnDevice {
  staffId: string;
  deviceId: string;
  device: string;
}

/** Acts for one business: a person, or a program with its key. A key's `name` is its id. */
export type Staff = Acting<'staff'> &
  Partial<OnDevice> & { businessId: string; role: StaffRole | 'key'; name: string };
/** In the console, or on the command line. */
export type Operator = Acting<'operator'> & Partial<OnDevice> & { name: string };

/** Who is doing something, and in what language. Every use case takes one. */
export type Actor = Visitor | Shopper | Staff | Operator | Acting<'system'>;

export const OPERATOR: Operator = { kind: 'operator', language: 'en', name: 'command line' };
/** A job, or the demo as it loads. */
export const SYSTEM: Actor = { kind: 'system', language: 'en' };

export const shopperIdOf = (actor: Actor) => (actor.kind === 'shopper' ? actor.id : undefined);

export function assertOperator({ kind }: Actor) {
  if (kind === 'operator' || kind === 'system') return;
  throw forbidden('forbidden', (say) => say.notAllowed);
}

/** Anyone of the business, or the operator. */
export function assertWorksAt(actor: Actor, businessId: string) {
  if (actor.kind !== 'staff' || actor.businessId !== businessId) assertOperator(actor);
}

const ownersOnly = () => forbidden('forbidden', (say) => say.staff.ownersOnly);

/** The business's owner or key, or the operator. */
export function assertManages(actor: Actor, businessId: string) {
  assertWorksAt(actor, businessId);
  if (actor.kind === 'staff' && actor.role === 'staff') throw ownersOnly();
}

/** The business's owner, and nobody else. */
export function assertOwns(actor: Actor, businessId: string) {
  assertWorksAt(actor, businessId);
  if (actor.kind !== 'staff' || actor.role !== 'owner') throw ownersOnly();
}

/** The token alone says who is calling: an id in the request that names someone else is refused. */
export function assertIsOwn(ownId: string, claimedId: string) {
  if (claimedId !== ownId) throw forbidden('forbidden', (say) => say.notYours);
}
