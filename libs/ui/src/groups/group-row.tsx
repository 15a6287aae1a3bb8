import Box from '@mui/material/Box';
import { formatPrice, type Group, messages, paths } from '@synchronia/domain';
import { ListRow } from '../elements/list-row';
import { greenTag, Tag } from '../elements/tag';
import { Thumbnail } from '../elements/thumbnail';
import { clampLines, row } from '../theme/mixins';
import { Countdown } from './countdown';
import { Seats } from './seats';

const text = messages.groups;

const seatsFree = ({ seats, seatsTaken }: Group) => text.seatsFree(seats - seatsTaken);

function labelOf(group: Group) {
  if (group.status === 'open') return seatsFree(group);
  return group.status === 'expired' && group.cause !== 'time'
    ? text.dealOver
    : text.statuses[group.status];
}

/** A group among those of other deals. */
export function GroupRow({ group }: { group: Group }) {
  const { status } = group;
  return (
    <ListRow
      link={{ to: paths.group(group._id) }}
      picture={<Thumbnail image={group.image} isFaded={status !== 'open'} />}
      title={group.headline}
    >
      <Box sx={clampLines(1)}>{text.each(formatPrice(group.price))}</Box>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5, mt: 0.5 }}>
        <Tag sx={status === 'open' || status === 'complete' ? greenTag : undefined}>
          {labelOf(group)}
        </Tag>
        {status === 'open' && <Countdown endsAt={group.endsAt} />}
      </Box>
    </ListRow>
  );
}

/** An open group under its own deal. */
export function OpenGroupRow({ group }: { group: Group }) {
  return (
    <ListRow
      link={{ to: paths.group(group._id) }}
      picture={null}
      title={seatsFree(group)}
      end={<Countdown endsAt={group.endsAt} />}
    >
      {text.each(formatPrice(group.price))}
      <Box sx={{ mt: 0.5 }}>
        <Seats group={group} sizePx={20} />
      </Box>
    </ListRow>
  );
}
