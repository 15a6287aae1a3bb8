import { mdiPlus, mdiTagOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  ChoiceChip,
  Icon,
  Link,
  ListStates,
  PageHeading,
  panel,
  row,
  rowList,
  RowSkeletons,
} from '@synchronia/design';
import { useBusinessMessages, useOwnDeals, useStaff } from '@synchronia/domain/business';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DealDialog, type DealQuestion } from './deal-dialogs';
import { dealPaths } from './deal-paths';
import { DealRow } from './deal-row';

const columns = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
};
const nothing = {
  ...panel,
  display: 'grid',
  justifyItems: 'center',
  gap: 2,
  px: 3,
  py: 5,
  textAlign: 'center',
};
const disc = {
  display: 'flex',
  p: 2.5,
  borderRadius: '50%',
  color: 'primary.main',
  bgcolor: 'tint.green',
};

export function DealsPage() {
  const { posting: text, staff } = useBusinessMessages();
  const { isOwner } = useStaff();
  const [search, setSearch] = useSearchParams();
  const isEnded = isOwner && search.has('ended');
  const deals = useOwnDeals(isEnded);
  // Here and not in its row, which leaves the list when its deal ends.
  const [question, setQuestion] = useState<DealQuestion>();

  const postButton = (size: 'medium' | 'large') => (
    <Button
      component={Link}
      to={dealPaths.new}
      variant="contained"
      size={size}
      startIcon={<Icon path={mdiPlus} size={20} />}
    >
      {text.post}
    </Button>
  );
  const empty = (
    <Box sx={nothing}>
      <Box sx={disc}>
        <Icon path={mdiTagOutline} size={40} />
      </Box>
      <Typography sx={{ maxWidth: 400, color: 'text.secondary' }}>
        {isEnded ? text.noneEnded : isOwner ? text.noneCurrent : text.noneForStaff}
      </Typography>
      {isOwner && !isEnded && postButton('large')}
    </Box>
  );

  return (
    <Box sx={{ ...rowList, gap: 2 }}>
      <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: 1 }}>
        <PageHeading>{staff.places.deals}</PageHeading>
        {isOwner && postButton('medium')}
      </Box>
      {isOwner && (
        <Box role="group" aria-label={text.listsLabel} sx={{ ...row, gap: 1 }}>
          <ChoiceChip aria-pressed={!isEnded} onClick={() => setSearch('', { replace: true })}>
            {text.lists.current}
          </ChoiceChip>
          <ChoiceChip aria-pressed={isEnded} onClick={() => setSearch('ended', { replace: true })}>
            {text.lists.ended}
          </ChoiceChip>
        </Box>
      )}
      <ListStates list={deals} skeleton={<RowSkeletons heightPx={160} />} empty={empty}>
        {(items) => (
          <Box sx={columns}>
            {items.map((deal) => (
              <DealRow
                key={deal.id}
                deal={deal}
                isEnded={isEnded}
                ask={(step) => setQuestion({ step, deal })}
              />
            ))}
          </Box>
        )}
      </ListStates>
      {question && (
        <DealDialog
          step={question.step}
          deal={deals.items.find(({ id }) => id === question.deal.id) ?? question.deal}
          onClosed={() => setQuestion(undefined)}
        />
      )}
    </Box>
  );
}
