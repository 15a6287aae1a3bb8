import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  ActionButton,
  clampLines,
  greenTag,
  Hint,
  Link,
  panel,
  row,
  Tag,
  useToast,
} from '@synchronia/design';
import {
  formatDay,
  formatPrice,
  type PartnerDeal,
  startOfNairobiDay,
  validText,
} from '@synchronia/domain';
import {
  type BusinessMessages,
  useBusinessMessages,
  useDealActions,
  useStaff,
} from '@synchronia/domain/business';
import type { DealQuestion } from './deal-dialogs';
import { dealPaths } from './deal-paths';

interface Props {
  deal: PartnerDeal;
  /** A hidden deal's status does not say. */
  isEnded: boolean;
  ask(step: DealQuestion['step']): void;
}

const frame = { ...panel, display: 'flex', flexDirection: 'column', gap: 1, p: 1.5 };
const thumbnail = {
  flex: 'none',
  width: 88,
  height: 88,
  objectFit: 'cover',
  borderRadius: 0.625,
  bgcolor: 'tint.sand',
};
const stoppedTag = { color: 'error.main', bgcolor: 'tint.coral' };
const actions = { ...row, flexWrap: 'wrap', gap: 1, mt: 'auto', pt: 0.5, '& > *': { px: 2 } };

export const dayText = (day: string, { general }: BusinessMessages) =>
  formatDay(startOfNairobiDay(day).toISOString(), general.language);

function Standing({ deal: { status, pausedUntil, stock, taken } }: { deal: PartnerDeal }) {
  const text = useBusinessMessages().posting;
  const isAllTaken = status === 'live' && stock !== null && taken >= stock;
  if (isAllTaken) return <Tag sx={stoppedTag}>{text.allTaken}</Tag>;
  const looks = { live: greenTag, paused: stoppedTag, hidden: stoppedTag, upcoming: {}, ended: {} };
  return (
    <Tag sx={looks[status]}>
      {status === 'paused' && pausedUntil ? text.pausedToday : text.statuses[status]}
    </Tag>
  );
}

export function DealRow({ deal, isEnded, ask }: Props) {
  const messages = useBusinessMessages();
  const text = messages.posting;
  const { isOwner } = useStaff();
  const { resume } = useDealActions(deal.id);
  const toast = useToast();
  const { status, starts, ends, stock, taken, price_per_participant: each } = deal;
  const facts = [
    each !== null &&
      text.groupSummary(deal.participants, formatPrice(each, messages.general.language)),
    validText(deal.valid, messages.general.language),
    !isEnded && stock !== null && stock > taken && text.left(stock - taken),
    status === 'upcoming' && starts && text.from(dayText(starts, messages)),
    !isEnded && ends && text.card.until(dayText(ends, messages)),
  ];

  async function resumeOrTell() {
    const failure = await resume();
    if (failure) toast({ tone: 'error', message: failure.message });
  }

  return (
    <Box component="article" aria-label={deal.deal} sx={frame}>
      <Box sx={{ display: 'flex', gap: 1.5 }}>
        <Box
          component="img"
          alt=""
          loading="lazy"
          src={deal.picture.url}
          srcSet={deal.picture.srcset}
          sizes="88px"
          sx={thumbnail}
        />
        <Box
          sx={{
            display: 'grid',
            gap: 0.5,
            justifyItems: 'start',
            alignContent: 'start',
            minWidth: 0,
          }}
        >
          <Standing deal={deal} />
          <Typography variant="h3" component="h2" sx={clampLines(2)}>
            {deal.deal}
          </Typography>
          <Typography sx={{ fontWeight: 600 }}>
            {formatPrice(deal.price, messages.general.language)}
          </Typography>
        </Box>
      </Box>
      <div>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
        {isOwner && <Hint>{text.figures(deal.views, deal.claimed, deal.redeemed)}</Hint>}
      </div>
      <Box sx={actions}>
        {status === 'paused' && (
          <ActionButton variant="contained" run={resumeOrTell}>
            {text.resume}
          </ActionButton>
        )}
        {status === 'live' && (
          <Button variant="outlined" onClick={() => ask('pause')}>
            {text.pause}
          </Button>
        )}
        {isOwner && !isEnded && (
          <>
            <Button variant="outlined" component={Link} to={dealPaths.edit(deal.id)}>
              {text.edit}
            </Button>
            <Button color="error" onClick={() => ask('end')} sx={{ ml: 'auto' }}>
              {text.end}
            </Button>
          </>
        )}
        {status === 'ended' && (
          <Button variant="outlined" component={Link} to={dealPaths.again(deal.id)}>
            {text.again}
          </Button>
        )}
        {isEnded && deal.outstanding > 0 && (
          <Button color="error" onClick={() => ask('withdraw')} sx={{ ml: 'auto' }}>
            {text.withdraw}
          </Button>
        )}
      </Box>
    </Box>
  );
}
