import { mdiAccountMultiple, mdiClockOutline, mdiFire, mdiStar } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon, isGone, Tag } from '@synchronia/design';
import { type Deal, formatNumber, pressingFact } from '@synchronia/domain';
import { useMessages, useNow } from '@synchronia/domain/client';

// What answers "should I?" at a glance, wherever a deal is drawn.

const stars = {
  display: 'inline-flex',
  alignItems: 'center',
  flex: 'none',
  gap: 0.375,
  typography: 'body2',
  color: 'text.secondary',
  '& svg, & b': { color: 'text.primary', fontWeight: 600 },
};

/** Such as `★ 4.6 (12)`. Nothing for a business with no reviews. */
export function Rating({ of }: { of: Pick<Deal, 'rating' | 'reviewCount'> }) {
  const { rated } = useMessages().deals;
  if (!of.rating || !of.reviewCount) return null;
  const rating = (Math.round(of.rating * 10) / 10).toFixed(1);
  return (
    <Box component="span" role="img" aria-label={rated(rating, of.reviewCount)} sx={stars}>
      <Icon path={mdiStar} size={16} />
      <b>{rating}</b>({formatNumber(of.reviewCount)})
    </Box>
  );
}

const TICK_MS = 30_000;
const gone = { color: 'background.paper', bgcolor: 'text.primary' };
const scarce = { bgcolor: 'tint.coral', '& svg': { color: 'secondary.main' } };
const LOOKS = {
  ended: ['', gone],
  soldOut: ['', gone],
  seatsLeft: [mdiAccountMultiple, { bgcolor: 'tint.green', '& svg': { color: 'primary.main' } }],
  fewLeft: [mdiFire, scarce],
  endsTonight: [mdiClockOutline, scarce],
} as const;

/** The one pressing fact as a pill, or nothing. It follows the server's clock. */
export function PressingTag({ deal, sx }: { deal: Deal; sx?: object }) {
  const fact = pressingFact(deal, useNow(TICK_MS), useMessages());
  if (!fact) return null;
  const [icon, look] = LOOKS[fact.kind];
  return (
    <Tag
      data-testid="pressing-fact"
      sx={{ ...look, whiteSpace: 'normal', borderRadius: 0.75, ...sx }}
    >
      {icon && <Icon path={icon} size={16} />}
      {fact.text}
    </Tag>
  );
}

/** The lower edge of a card's picture. A fact that comes or goes there moves nothing. */
export const pictureFoot = {
  position: 'absolute',
  inset: 'auto 10px 10px',
  zIndex: 1,
  display: 'flex',
  pointerEvents: 'none',
  // A fact leaves no room for the number of pictures.
  '& > span + span': { display: 'none' },
} as const;

const onPicture = {
  py: 0.625,
  pl: 1,
  color: 'text.primary',
  bgcolor: 'background.paper',
  boxShadow: '0 1px 6px rgb(0 0 0 / 0.2)',
};

/** For `pictureFoot`. That a deal has sold out or ended is said in its saving's place. */
export const PictureFact = ({ deal }: { deal: Deal }) =>
  !isGone(deal) && <PressingTag deal={deal} sx={onPicture} />;
