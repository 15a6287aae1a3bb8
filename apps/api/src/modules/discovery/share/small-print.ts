import { termsMessagesFor, validText } from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import type { DealRow } from '../deals/deal-cards';
import { excerpt, markup } from './markup';

/** A deal's hours and conditions, as far as a small page has room. The app shows them whole. */
export function smallPrint({ language }: Words, { valid, conditions }: DealRow) {
  const text = termsMessagesFor(language);
  const hours = validText(valid, language);
  return markup`${hours && markup`<p><b>${excerpt(text.validOn(hours), 400)}</b></p>`}
    ${conditions && markup`<p class="text"><b>${text.conditions}:</b> ${excerpt(conditions, 2000)}</p>`}`;
}
