import { mdiAccountRemoveOutline, mdiIncognito } from '@mdi/js';
import Box from '@mui/material/Box';
import { clampLines, ConfirmDialog, Hint, Icon, IconAction, Link, row } from '@synchronia/design';
import { type Group, paths } from '@synchronia/domain';
import { seatsOf, usePlanActions, usePlanMessages } from '@synchronia/domain/client';
import { useRef, useState } from 'react';
import { FriendButton } from '../friends/friend-button';
import { UserAvatar } from '../profile/user-avatar';

type Seat = ReturnType<typeof seatsOf>[number];

const AVATAR_PX = 44;
const holder = {
  ...row,
  flex: '1 1 140px',
  gap: 1.5,
  minWidth: 0,
  color: 'inherit',
  textDecoration: 'none',
};
const blank = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: AVATAR_PX,
  height: AVATAR_PX,
  borderRadius: '50%',
  color: 'text.secondary',
  bgcolor: 'tint.sand',
};

/** The taken seats, as a member sees them. The starter can free any other while the group is open. */
export function WhoIsComing({ group }: { group: Group }) {
  const text = usePlanMessages();
  const { remove } = usePlanActions();
  const [asked, setAsked] = useState<{ seatId: string; name: string }>();
  const list = useRef<HTMLElement>(null);
  const seats = seatsOf(group);
  const canRemove = group.status === 'open' && seats[0]?.isOwn;
  const nameOf = (seat: Seat) => seat.person?.username ?? text.unnamed(seats.indexOf(seat) + 1);

  function onClosed() {
    // The dialog gives the focus back to its button, which has gone with the seat.
    if (!seats.some(({ _id }) => _id === asked?.seatId)) setTimeout(() => list.current?.focus());
    setAsked(undefined);
  }

  return (
    <>
      <Box
        ref={list}
        tabIndex={-1}
        component="ul"
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5, m: 0, p: 0 }}
      >
        {seats.map((seat) => (
          <Box
            component="li"
            key={seat._id}
            sx={{ ...row, flexWrap: 'wrap', justifyContent: 'end', columnGap: 1 }}
          >
            <Holder seat={seat} name={nameOf(seat)} />
            <Box sx={row}>
              {seat.person && <FriendButton person={seat.person} isCompact />}
              {canRemove && !seat.isOwn && (
                <IconAction
                  label={text.remove(nameOf(seat))}
                  icon={mdiAccountRemoveOutline}
                  sizePx={22}
                  onClick={() => setAsked({ seatId: seat._id, name: nameOf(seat) })}
                />
              )}
            </Box>
          </Box>
        ))}
      </Box>
      {asked && (
        <ConfirmDialog
          title={text.remove(asked.name)}
          question={text.removeQuestion}
          confirmLabel={text.confirmRemove}
          keepLabel={text.keep}
          onConfirm={() => remove(group._id, asked.seatId)}
          onClosed={onClosed}
        />
      )}
    </>
  );
}

function Holder({ seat, name }: { seat: Seat; name: string }) {
  const { person, isOwn, isStarter, hasCancelled } = seat;
  const text = usePlanMessages();
  const roles = [isOwn && text.you, isStarter && text.starter, hasCancelled && text.cancelled]
    .filter(Boolean)
    .join(' · ');
  const link = person && !isOwn && { component: Link, to: paths.person(person._id) };
  return (
    <Box {...link} sx={holder}>
      {person ? (
        <UserAvatar photo={person.profileimage} sizePx={AVATAR_PX} />
      ) : (
        <Box sx={blank}>
          <Icon path={mdiIncognito} />
        </Box>
      )}
      <Box sx={{ minWidth: 0 }}>
        <Box sx={{ ...clampLines(2), fontWeight: 600, lineHeight: 1.3 }}>{name}</Box>
        {roles && <Hint>{roles}</Hint>}
      </Box>
    </Box>
  );
}
