import { formatMoney } from '../formatting/format-number';
import type { Messages } from '../messages/en/catalogue';
import { exploreMessagesFor } from '../messages/explore-messages';
import type { Understood } from './explore.schemas';

/** A label for each place, price, party, time or order in a keyword, and the keyword without it. */
export function understoodChips(understood: Understood, messages: Messages) {
  const text = exploreMessagesFor(messages.general.language);
  const { area, maxPrice, participants, when } = understood;
  const labels = {
    area: area && text.inArea(area),
    maxPrice: maxPrice ? messages.deals.upTo(formatMoney(maxPrice)) : text.free,
    participants: participants && text.party(participants),
    when: when && { ...text.when, ...messages.businesses.weekdays }[when],
    isCheapFirst: text.cheapFirst,
  };
  return understood.parts.flatMap((part) => {
    const label = labels[part.kind];
    return label ? { ...part, label } : [];
  });
}
