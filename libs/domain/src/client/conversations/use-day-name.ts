import { formatDay, nairobiDay } from '../../formatting/format-time';
import { useNow } from '../api/server-clock';
import { useMessages } from '../store-hooks';
import { useConversationMessages } from './use-conversation';

const DAY_MS = 86_400_000;

/** Gives a function that names an ISO instant's day in Nairobi: `Today`, `Yesterday` or the date. */
export function useDayName() {
  const text = useConversationMessages();
  const { language } = useMessages().general;
  const now = useNow(60_000);
  const names = {
    [nairobiDay(now)]: text.today,
    [nairobiDay(new Date(+now - DAY_MS))]: text.yesterday,
  };
  return (instant: string) => names[nairobiDay(new Date(instant))] ?? formatDay(instant, language);
}
