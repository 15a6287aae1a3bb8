/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { colours, fonts, Link, looks, panel, row, Skeleton } from '@synchronia/design';
import { type Group, paths } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useHappeningMessages,
  useMeetTime,
  useMessages,
  useNearbyPlans,
} from '@synchronia/domain/client';

const section = css({
  display: 'flex',
  flexDirection: 'column',
  height: '100%',
  '& h2': { ...fonts.subtitle2, margin: 0 },
  '& p': { ...fonts.body2, margin: 0, color: colours.mutedText },
});
// The padding leaves room for the focus ring, which the scrolling box would cut off.
const strip = css(row, {
  flex: 1,
  gap: 8,
  marginInline: -6,
  paddingInline: 6,
  overflowX: 'auto',
  scrollbarWidth: 'none',
});
const ticket = css(panel, fonts.body2, {
  flex: 'none',
  maxWidth: 280,
  padding: '6px 12px',
  borderRadius: 12,
  color: colours.text,
  textDecoration: 'none',
  '& > div': { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
  '& > div + div': { color: colours.mutedText, '& b': { color: colours.primary } },
  '& b': { fontWeight: 600 },
  '&:hover': { borderColor: colours.primary },
});
const retryButton = css(looks.textButton, {
  minWidth: 0,
  paddingInline: 8,
  verticalAlign: 'baseline',
  textDecoration: 'underline',
});
const SHOWN_IN_STRIP = 10;

/** The next plans nearby, in a row that fills its parent's height. */
export function PlanStrip() {
  const { data, failure, retry } = useNearbyPlans(useBrowsingPosition());
  const text = useHappeningMessages();
  const { general } = useMessages();
  return (
    <section aria-label={text.happening} css={section}>
      <h2>{text.happening}</h2>
      <div css={strip}>
        {data?.slice(0, SHOWN_IN_STRIP).map((plan) => (
          <Ticket key={plan._id} plan={plan} />
        ))}
        {data?.length === 0 && <p>{text.nothingHappening}</p>}
        {!data && !failure && <Skeleton heightPx={54} width="100%" />}
        {!data && failure && (
          <p>
            {text.notLoaded}{' '}
            <button type="button" css={retryButton} onClick={retry}>
              {general.retry}
            </button>
          </p>
        )}
      </div>
    </section>
  );
}

function Ticket({ plan }: { plan: Group }) {
  const text = useHappeningMessages();
  return (
    <Link to={paths.group(plan._id)} css={ticket}>
      <div>
        <b>{plan.headline}</b>
      </div>
      <div>
        <b>{useMeetTime(plan)}</b>
        {`, ${text.seatsLeft(plan.seats - plan.seatsTaken)}`}
      </div>
    </Link>
  );
}
