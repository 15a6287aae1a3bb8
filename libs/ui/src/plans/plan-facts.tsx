import {
  mdiAccountMultipleOutline,
  mdiCalendarClockOutline,
  mdiFlagOutline,
  mdiLinkVariant,
  mdiMapMarkerOutline,
} from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Hint, Icon, QuietButton, useOverlay } from '@synchronia/design';
import {
  asksForMoney,
  calendarFile,
  type Group,
  mapsLink,
  meetTimeText,
  planLimits,
} from '@synchronia/domain';
import { useMeetTime, useMessages, useNow, usePlanMessages } from '@synchronia/domain/client';
import { lazy, type ReactNode } from 'react';
import { saveFile } from '../share/save-file';

const MoveDialog = lazy(() => import('./move-dialog'));
const ReportDialog = lazy(() => import('../safety/report-dialog'));

const links = {
  display: 'flex',
  flexWrap: 'wrap',
  ml: -1,
  my: -1,
  '&& > *': { px: 1, minWidth: 0 },
};
const quote = {
  m: 0,
  p: 1.5,
  borderRadius: 0.75,
  bgcolor: 'tint.sand',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
};

/** When and where a plan meets, who may join it, and its note. Nothing for a group that is no plan. */
export function PlanFacts({ group }: { group: Group }) {
  const text = usePlanMessages();
  const { directions } = useMessages().businesses;
  const { place, audience = 'public', status, note } = group;
  const isWriter = group.takenSeats?.[0]?.isOwn;
  const isOpen = status === 'open';
  if (!place || !(isOpen || (status === 'complete' && group.isMember))) return null;

  return (
    <Box data-testid="plan-facts" sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: '100%' }}>
      <TimeFact group={group} />
      <Fact icon={mdiMapMarkerOutline} title={place.address || group.businessName}>
        <Box sx={links}>
          <Button href={mapsLink(place)} target="_blank" rel="noreferrer">
            {directions}
          </Button>
        </Box>
      </Fact>
      {isOpen && audience !== 'public' && (
        <Fact
          icon={audience === 'link' ? mdiLinkVariant : mdiAccountMultipleOutline}
          title={text.audienceFacts[audience]}
        />
      )}
      {note && (
        <Box component="blockquote" aria-label={text.startersNote} sx={quote}>
          {note}
        </Box>
      )}
      {note && !isWriter && asksForMoney(note) && (
        <Typography role="note" variant="body2" sx={{ ...quote, bgcolor: 'tint.coral' }}>
          {text.noteCaution}
        </Typography>
      )}
      {note && !isWriter && <ReportNote groupId={group._id} />}
      {isOpen && <StockRule group={group} />}
    </Box>
  );
}

function ReportNote({ groupId: targetId }: { groupId: string }) {
  const { reportNote } = usePlanMessages();
  const [dialog, open] = useOverlay((onClosed) => (
    <ReportDialog title={reportNote} target={{ kind: 'note', targetId }} onClosed={onClosed} />
  ));
  return (
    <Box sx={{ justifySelf: 'end', my: -1.5 }}>
      <QuietButton icon={mdiFlagOutline} onClick={open}>
        {reportNote}
      </QuietButton>
      {dialog}
    </Box>
  );
}

function Fact({ icon, title, children }: { icon: string; title: string; children?: ReactNode }) {
  return (
    <Box sx={{ display: 'flex', gap: 1.5, color: 'primary.main' }}>
      <Icon path={icon} />
      <Box sx={{ minWidth: 0 }}>
        <Typography aria-live="polite" sx={{ fontWeight: 600, color: 'text.primary' }}>
          {title}
        </Typography>
        {children}
      </Box>
    </Box>
  );
}

function TimeFact({ group }: { group: Group }) {
  const text = usePlanMessages();
  const { language } = useMessages().general;
  const now = useNow(60_000);
  const [moving, openMove] = useOverlay((onClosed) => (
    <MoveDialog group={group} onClosed={onClosed} />
  ));
  const isAhead = group.isMember && !group.isOver && group.voucherStatus !== 'cancelled';
  const file = isAhead && calendarFile(group, location.origin, language, now);

  return (
    <Fact icon={mdiCalendarClockOutline} title={useMeetTime(group)}>
      {(file || group.moveLimits) && (
        <Box sx={links}>
          {file && (
            <Button onClick={() => saveFile(file, 'synchronia.ics', 'text/calendar;charset=utf-8')}>
              {text.calendar.add}
            </Button>
          )}
          {group.moveLimits && (
            <Button onClick={openMove}>{group.meetAt ? text.moveTime : text.setTime}</Button>
          )}
        </Box>
      )}
      {moving}
    </Fact>
  );
}

/** Only where a limited deal's stock could run out before the plan fills. */
function StockRule({ group: { holdsStockUntil, endsAt } }: { group: Group }) {
  const text = usePlanMessages();
  const { language } = useMessages().general;
  const now = useNow(60_000);
  if (!holdsStockUntil || holdsStockUntil >= endsAt) return null;
  return (
    <Hint>
      {Date.parse(holdsStockUntil) > +now
        ? text.heldUntil(meetTimeText(holdsStockUntil, language))
        : text.noLongerHeld(planLimits.holdHours)}
    </Hint>
  );
}
