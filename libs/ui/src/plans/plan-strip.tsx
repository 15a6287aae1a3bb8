import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Hint, panel, row, Skeleton, TextButton } from '@synchronia/design';
import { type Group, paths } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useHappeningMessages,
  useMeetTime,
  useMessages,
  useNearbyPlans,
} from '@synchronia/domain/client';
import { Link } from 'react-router-dom';

// The padding leaves room for the focus ring, which the scrolling box would cut off.
const strip = {
  ...row,
  flex: 1,
  gap: 1,
  mx: -0.75,
  px: 0.75,
  overflowX: 'auto',
  scrollbarWidth: 'none',
};
const ticket = {
  ...panel,
  flex: 'none',
  maxWidth: 280,
  px: 1.5,
  py: 0.75,
  borderRadius: 0.75,
  typography: 'body2',
  color: 'text.primary',
  textDecoration: 'none',
  '& > *': { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
  '&:hover': { borderColor: 'primary.main' },
};
const SHOWN_IN_STRIP = 10;

/** The next plans nearby, in a row that fills its parent's height. */
export function PlanStrip() {
  const { data, failure, retry } = useNearbyPlans(useBrowsingPosition());
  const text = useHappeningMessages();
  const { general } = useMessages();
  return (
    <Box
      component="section"
      aria-label={text.happening}
      sx={{ display: 'flex', flexDirection: 'column', height: '100%' }}
    >
      <Typography variant="subtitle2" component="h2">
        {text.happening}
      </Typography>
      <Box sx={strip}>
        {data?.slice(0, SHOWN_IN_STRIP).map((plan) => (
          <Ticket key={plan._id} plan={plan} />
        ))}
        {data?.length === 0 && <Hint>{text.nothingHappening}</Hint>}
        {!data && !failure && <Skeleton heightPx={54} width="100%" />}
        {!data && failure && (
          <Hint>
            {text.notLoaded} <TextButton onClick={retry}>{general.retry}</TextButton>
          </Hint>
        )}
      </Box>
    </Box>
  );
}

function Ticket({ plan }: { plan: Group }) {
  const text = useHappeningMessages();
  return (
    <Box component={Link} to={paths.group(plan._id)} sx={ticket}>
      <Box sx={{ fontWeight: 600 }}>{plan.headline}</Box>
      <Box sx={{ color: 'text.secondary' }}>
        <Box component="span" sx={{ fontWeight: 600, color: 'primary.main' }}>
          {useMeetTime(plan)}
        </Box>
        {`, ${text.seatsLeft(plan.seats - plan.seatsTaken)}`}
      </Box>
    </Box>
  );
}
