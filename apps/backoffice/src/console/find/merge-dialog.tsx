import { mdiSwapVertical } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import {
  BusyButton,
  DialogFrame,
  Field,
  greenTag,
  Hint,
  Icon,
  panel,
  rowList,
  Tag,
} from '@synchronia/design';
import { formatDistance, type FoundBusiness, limits, metresBetween } from '@synchronia/domain';
import {
  useBusinessMessages,
  useFoundBusinesses,
  useRecordActions,
} from '@synchronia/domain/business';
import { type ReactNode, useEffect, useRef, useState, useTransition } from 'react';
import { coralTag, dialogBody, facts, wrapped } from '../console-page';
import { FoundList } from './found-list';

type Pair = Record<'twin' | 'kept', FoundBusiness>;

export function MergeDialog({ business, onClosed }: { business: FoundBusiness; onClosed(): void }) {
  const text = useBusinessMessages().operator.merge;
  const [pair, setPair] = useState<Pair>();
  return (
    <DialogFrame title={pair ? text.confirmTitle : text.title(business.name)} onClosed={onClosed}>
      {(close) => (
        <Box sx={dialogBody}>
          {pair ? (
            <Confirmation {...pair} onChange={setPair} close={close} />
          ) : (
            <KeptChoice twin={business} onChoose={(kept) => setPair({ twin: business, kept })} />
          )}
        </Box>
      )}
    </DialogFrame>
  );
}

function KeptChoice({
  twin,
  onChoose,
}: {
  twin: FoundBusiness;
  onChoose(kept: FoundBusiness): void;
}) {
  const text = useBusinessMessages().operator.merge;
  // Twins usually share their first word.
  const [typed, setTyped] = useState(twin.name.split(' ')[0] ?? '');
  return (
    <>
      <Field
        label={text.search}
        value={typed}
        maxLength={limits.keywordLength}
        onChange={({ target }) => setTyped(target.value)}
      />
      <FoundList detail={useFoundBusinesses(typed)} except={twin._id}>
        {(business) => (
          <Summary business={business} other={twin}>
            <Button variant="outlined" onClick={() => onChoose(business)} sx={{ mb: 0.5 }}>
              {text.keepThis}
            </Button>
          </Summary>
        )}
      </FoundList>
    </>
  );
}

function Confirmation({
  twin,
  kept,
  onChange,
  close,
}: Pair & { onChange(pair: Pair): void; close(): void }) {
  const { merge: text, cancel } = useBusinessMessages().operator;
  const { merge } = useRecordActions();
  const [isBusy, start] = useTransition();
  const swap = useRef<HTMLButtonElement>(null);
  // The button that had the focus has gone with the list.
  useEffect(() => swap.current?.focus(), []);

  async function confirm() {
    const { failure } = await merge(twin, kept);
    if (!failure || failure.code === 'already-merged') close();
  }

  return (
    <>
      <Summary business={twin} other={kept}>
        <Tag sx={coralTag}>{text.goes}</Tag>
      </Summary>
      <Button
        ref={swap}
        onClick={() => onChange({ twin: kept, kept: twin })}
        startIcon={<Icon path={mdiSwapVertical} />}
        sx={{ my: -1.5 }}
      >
        {text.swap}
      </Button>
      <Summary business={kept} other={twin}>
        <Tag sx={greenTag}>{text.stays}</Tag>
      </Summary>
      <Typography>{text.question(twin.name, kept.name)}</Typography>
      <BusyButton
        variant="contained"
        color="error"
        isBusy={isBusy}
        // The second half of the double tap that chose the business confirms nothing.
        onClick={({ detail: clickCount }) => clickCount < 2 && start(confirm)}
      >
        {text.confirm}
      </BusyButton>
      <Button onClick={close} sx={{ mt: -1 }}>
        {cancel}
      </Button>
    </>
  );
}

function Summary({
  business,
  other,
  children,
}: Record<'business' | 'other', FoundBusiness> & { children: ReactNode }) {
  const { find, merge } = useBusinessMessages().operator;
  const { name, address, city, liveDeals, reviews, owners } = business;
  return (
    <Box role="group" aria-label={name} sx={{ ...panel, ...rowList, gap: 0.25, p: 1.5 }}>
      <Box sx={{ ...wrapped, justifyContent: 'space-between' }}>
        <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
        {children}
      </Box>
      <Hint>
        {facts(address, city, merge.apart(formatDistance(metresBetween(business, other))))}
      </Hint>
      <Hint>
        {facts(
          find.deals(liveDeals),
          find.reviews(reviews),
          find.owners(owners.map((owner) => owner || find.unnamedOwner)),
        )}
      </Hint>
    </Box>
  );
}
