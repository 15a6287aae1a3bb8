import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  clampLines,
  FailureState,
  greenTag,
  Hint,
  ListRow,
  NothingYet,
  panel,
  row,
  RowSkeletons,
  Skeleton,
  Tag,
  TextButton,
} from '@synchronia/design';
import { formatPrice, type Group, paths } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useMeetTime,
  useMessages,
  useNearbyPlans,
  usePlanMessages,
} from '@synchronia/domain/client';
import { Link } from 'react-router-dom';
import { Thumbnail } from '../deals/picture';
import emptyPicture from '../pictures/empty-community.webp';

type Plans = ReturnType<typeof useNearbyPlans>;

/** The plans nearby, soonest first: as a strip that fills its parent's height, or as a whole list. */
export function HappeningNearYou({ isList = false }: { isList?: boolean }) {
  const plans = useNearbyPlans(useBrowsingPosition());
  return isList ? <PlanList {...plans} /> : <PlanStrip {...plans} />;
}

const grid = {
  display: 'grid',
  gap: 1,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(340px, 100%), 1fr))',
};

function PlanList({ data, failure, retry }: Plans) {
  const text = usePlanMessages();
  if (!data)
    return failure ? (
      <FailureState failure={failure} onRetry={retry} />
    ) : (
      <RowSkeletons heightPx={98} />
    );
  if (!data.length) return <NothingYet picture={emptyPicture} text={text.nothingHappening} />;
  return (
    <Box component="section" aria-label={text.happening} sx={grid}>
      {data.map((plan) => (
        <PlanRow key={plan._id} plan={plan} />
      ))}
    </Box>
  );
}

function PlanRow({ plan }: { plan: Group }) {
  const text = usePlanMessages();
  const { each } = useMessages().groups;
  return (
    <ListRow
      link={{ to: paths.group(plan._id) }}
      picture={<Thumbnail image={plan.image} />}
      title={plan.headline}
    >
      <Box sx={{ fontWeight: 600, color: 'primary.main' }}>{useMeetTime(plan)}</Box>
      <Box sx={clampLines(1)}>{`${each(formatPrice(plan.price))} · ${plan.businessName}`}</Box>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5, mt: 0.5 }}>
        <Tag sx={greenTag}>{text.seatsLeft(plan.seats - plan.seatsTaken)}</Tag>
        {plan.isMember && <Tag>{text.youAreIn}</Tag>}
        {!plan.isMember && plan.audience === 'friends' && <Tag>{text.ofFriend}</Tag>}
      </Box>
    </ListRow>
  );
}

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

function PlanStrip({ data, failure, retry }: Plans) {
  const text = usePlanMessages();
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
  const text = usePlanMessages();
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
