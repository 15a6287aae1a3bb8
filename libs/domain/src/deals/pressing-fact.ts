import { nairobiDay } from '../formatting/format-time';
import { meetTimeText } from '../groups/plan-time';
import type { Messages } from '../messages/en/catalogue';
import { happeningMessagesFor } from '../messages/happening-messages';
import type { Deal } from './deal';

/** What a shopper most needs to know of a deal before deciding, with its words. */
export interface PressingFact {
  kind: 'ended' | 'soldOut' | 'seatsLeft' | 'fewLeft' | 'endsTonight';
  text: string;
}

/** The first that holds, in the order of `kind`, or null. `now` is the server's, as `useNow` gives it. */
export function pressingFact(
  { hasEnded, soldOut, openGroup, fewLeft, endsAt }: Deal,
  now: Date,
  { deals: words, general: { language } }: Pick<Messages, 'deals' | 'general'>,
): PressingFact | null {
  const end = endsAt && new Date(endsAt);
  if (hasEnded || (end && end < now)) return { kind: 'ended', text: words.ended };
  if (soldOut) return { kind: 'soldOut', text: words.soldOut };
  if (openGroup && new Date(openGroup.endsAt) > now) {
    const { seatsLeft, meetAt } = openGroup;
    const seats = happeningMessagesFor(language).seatsLeft(seatsLeft);
    const text = meetAt ? `${seats}, ${meetTimeText(meetAt, language, now)}` : words.inGroup(seats);
    return { kind: 'seatsLeft', text };
  }
  if (fewLeft) return { kind: 'fewLeft', text: words.fewLeft(fewLeft) };
  const isLastDay = end && nairobiDay(end) === nairobiDay(now);
  return isLastDay ? { kind: 'endsTonight', text: words.endsTonight } : null;
}
