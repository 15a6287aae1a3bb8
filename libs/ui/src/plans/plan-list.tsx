import Box from '@mui/material/Box';
import {
  clampLines,
  FailureState,
  greenTag,
  ListRow,
  NothingYet,
  row,
  RowSkeletons,
  Tag,
} from '@synchronia/design';
import { formatPrice, type Group, paths } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useMeetTime,
  useMessages,
  useNearbyPlans,
  usePlanMessages,
} from '@synchronia/domain/client';
import { Thumbnail } from '../deals/picture';
import emptyPicture from '../pictures/empty-community.webp';

const grid = {
  display: 'grid',
  gap: 1,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(340px, 100%), 1fr))',
};

/** The plans nearby, soonest first. */
export function PlanList() {
  const { data, failure, retry } = useNearbyPlans(useBrowsingPosition());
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
  const { language } = useMessages().general;
  const text = usePlanMessages();
  const { each } = useMessages().groups;
  return (
    <ListRow
      link={{ to: paths.group(plan._id) }}
      picture={<Thumbnail image={plan.image} />}
      title={plan.headline}
    >
      <Box sx={{ fontWeight: 600, color: 'primary.main' }}>{useMeetTime(plan)}</Box>
      <Box
        sx={clampLines(1)}
      >{`${each(formatPrice(plan.price, language))} · ${plan.businessName}`}</Box>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5, mt: 0.5 }}>
        <Tag sx={greenTag}>{text.seatsLeft(plan.seats - plan.seatsTaken)}</Tag>
        {plan.isMember && <Tag>{text.youAreIn}</Tag>}
        {!plan.isMember && plan.audience === 'friends' && <Tag>{text.ofFriend}</Tag>}
      </Box>
    </ListRow>
  );
}
