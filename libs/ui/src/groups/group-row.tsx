import { mdiAccount, mdiPlus, mdiTimerOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { clampLines, greenTag, Icon, ListRow, row, Tag, useOfferPaths } from '@synchronia/design';
import { formatPrice, type Group, groupLabel, paths } from '@synchronia/domain';
import { useCountdown, useMeetTime, useMessages } from '@synchronia/domain/client';
import { Thumbnail } from '../deals/picture';

/** A group among those of other deals. */
export function GroupRow({ group }: { group: Group }) {
  const messages = useMessages();
  const { language } = messages.general;
  const text = messages.groups;
  const { status } = group;
  return (
    <ListRow
      link={{ to: paths.group(group._id) }}
      picture={<Thumbnail image={group.image} isFaded={status !== 'open'} />}
      title={group.headline}
    >
      {group.meetAt && !group.cause && <MeetTime group={group} />}
      <Box sx={clampLines(1)}>{text.each(formatPrice(group.price, language))}</Box>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5, mt: 0.5 }}>
        <Tag sx={status === 'open' || status === 'complete' ? greenTag : undefined}>
          {groupLabel(group, messages)}
        </Tag>
        {status === 'open' && !group.meetAt && <Countdown endsAt={group.endsAt} />}
      </Box>
    </ListRow>
  );
}

/** An open group under its own deal. */
export function OpenGroupRow({ group }: { group: Group }) {
  const { language } = useMessages().general;
  const text = useMessages().groups;
  const groupPath = useOfferPaths().group;
  return (
    <ListRow
      link={{ to: groupPath(group._id) }}
      picture={null}
      title={text.seatsFree(group.seats - group.seatsTaken)}
      end={!group.meetAt && <Countdown endsAt={group.endsAt} />}
    >
      {group.meetAt && <MeetTime group={group} />}
      {text.each(formatPrice(group.price, language))}
      <Box sx={{ mt: 0.5 }}>
        <Seats group={group} sizePx={20} />
      </Box>
    </ListRow>
  );
}

function MeetTime({ group }: { group: Group }) {
  return <Box sx={{ fontWeight: 600, color: 'primary.main' }}>{useMeetTime(group)}</Box>;
}

const seat = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  borderRadius: '50%',
  transition: 'background-color 300ms',
};
const taken = { color: 'primary.contrastText', bgcolor: 'primary.main' };
const free = { color: 'text.secondary', border: '1.5px dashed', borderColor: 'tint.fieldBorder' };

export function Seats({ group: { seats, seatsTaken }, sizePx }: { group: Group; sizePx: number }) {
  const messages = useMessages();
  return (
    <Box
      role="img"
      aria-label={messages.groups.seatsTaken(seatsTaken, seats)}
      sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'inherit', gap: `${sizePx / 6}px` }}
    >
      {Array.from({ length: seats }, (_, index) => (
        <Box
          key={index}
          sx={[seat, { width: sizePx, height: sizePx }, index < seatsTaken ? taken : free]}
        >
          <Icon path={index < seatsTaken ? mdiAccount : mdiPlus} size={sizePx * 0.6} />
        </Box>
      ))}
    </Box>
  );
}

export function Countdown({ endsAt }: { endsAt: string }) {
  const messages = useMessages();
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
