import { formatTimeLeft } from '../../groups/time-left';
import { useNow } from '../api/use-now';

/** The time until an ISO instant, as `HH:mm:ss`, each second. */
export const useCountdown = (endsAt: string) => formatTimeLeft(Date.parse(endsAt) - +useNow(1000));
