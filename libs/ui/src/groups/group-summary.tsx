import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Hint, PageHeading, panel, row } from '@synchronia/design';
import { describeGroup, formatPrice, type Group } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { Picture } from '../deals/picture';
import { SmallPrint } from '../deals/small-print';
import { PlanFacts } from '../plans/plan-facts';
import { Countdown, Seats } from './group-row';
import { PayOnTheSpot } from './notes';

/** It gives way on a short screen, so that the price and the time stay above the main action. */
const PHONE_PICTURE = 'clamp(64px, 100vh - 600px, 152px)';

const card = {
  ...panel,
  display: 'grid',
  maxWidth: 1040,
  overflow: 'hidden',
  // Unlike `hidden`, this lets the main action stick to the screen.
  '@supports (overflow: clip)': { overflow: 'clip' },
};

interface Props {
  group: Group;
  /** Keeps the picture on top on a wide screen too. */
  isColumn?: boolean;
  children: ReactNode;
}

/** The deal, the seats and the time. `children` are the things to do about it. */
export function GroupSummary({ group, isColumn = false, children }: Props) {
  const messages = useMessages();
  const text = messages.groups;
  const isOpen = group.status === 'open';
  return (
    <Box sx={{ ...card, gridTemplateColumns: { xs: '100%', md: isColumn ? '100%' : '1fr 1fr' } }}>
      <Box
        sx={{ '& > *': { height: { xs: PHONE_PICTURE, sm: 280, md: isColumn ? 152 : '100%' } } }}
      >
        <Picture image={group.image} alt="" sizes="(min-width: 600px) 680px, 160px" isUrgent />
      </Box>
      <Box
        sx={{
          display: 'flex',
          flexDirection: 'column',
          gap: 2,
          minWidth: 0,
          p: { xs: 2, sm: isColumn ? 3 : 4 },
        }}
      >
        <Box sx={{ color: 'text.secondary', '& h1, & b': { color: 'text.primary' } }}>
          {group.businessName}
          <PageHeading>{group.headline}</PageHeading>
          <Typography variant="h2" component="b" sx={{ display: 'block', mt: 1 }}>
            {text.each(formatPrice(group.price, messages.general.language))}
          </Typography>{' '}
          {group.soloPrice > group.price &&
            text.insteadOf(formatPrice(group.soloPrice, messages.general.language))}
        </Box>
        <PlanFacts group={group} />
        <Seats group={group} sizePx={40} />
        <Box sx={{ ...row, justifyContent: 'space-between', gap: 1 }}>
          <Typography variant="h3" component="p" aria-live="polite">
            {describeGroup(group, messages)}
          </Typography>
          {isOpen && <Countdown endsAt={group.endsAt} />}
        </Box>
        {group.withdrawalReason && (
          <Typography>{messages.vouchers.reason(group.withdrawalReason)}</Typography>
        )}
        {isOpen && <SmallPrint of={group} />}
        {children}
        <div>
          {isOpen && <Hint>{text.howItWorks}</Hint>}
          <PayOnTheSpot />
        </div>
      </Box>
    </Box>
  );
}
