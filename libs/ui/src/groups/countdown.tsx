import { mdiTimerOutline } from '@mdi/js';
import { messages } from '@synchronia/domain';
import { useCountdown } from '@synchronia/domain/client';
import { Icon } from '../elements/icon';
import { Tag } from '../elements/tag';

export function Countdown({ endsAt }: { endsAt: string }) {
  return (
    <Tag
      role="timer"
      title={messages.groups.timeLeft}
      sx={{ fontVariantNumeric: 'tabular-nums', bgcolor: 'tint.coral' }}
    >
      <Icon path={mdiTimerOutline} size={16} />
      {useCountdown(endsAt)}
    </Tag>
  );
}
