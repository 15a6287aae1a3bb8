import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type Deal, formatDistance } from '@synchronia/domain';
import { type ReactNode, useState } from 'react';
import { Link, useInRouterContext } from 'react-router-dom';
import { clampLines, panel, row } from '../theme/mixins';
import { BusinessLogo } from './business-logo';
import { DealFacts, DealKind, DealPrice, isGone, SavingBadge, useDealMessages } from './deal-terms';
import { useOfferPaths } from './offer-paths';

interface Props {
  deal: Deal;
  /** The picture, and whatever lies on it. */
  media: ReactNode;
  /** Under the business's name. */
  rating?: ReactNode;
  /** Whether the card leads to the deal, and the business's name to its page. */
  hasLinks: boolean;
  onExpand?(): void;
  children?: ReactNode;
}

const card = {
  ...panel,
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  overflow: 'hidden',
  color: 'text.primary',
  '& a': { color: 'inherit', textDecoration: 'none', outlineOffset: -2 },
};

// The headline's link is stretched over the card, and whatever else takes a tap lies above it.
const opensDeal = {
  isolation: 'isolate',
  transition: 'box-shadow 150ms',
  '& h2 a': { display: 'block', minHeight: 24 },
  '& h2 a::after': { content: '""', position: 'absolute', inset: 0, borderRadius: '15px' },
  '& h2 a:focus-visible': { outline: 'none' },
  '& h2 a:focus-visible::after': {
    outline: '3px solid',
    outlineColor: 'primary.main',
    outlineOffset: -3,
    zIndex: 3,
  },
  '@media (hover: hover)': { '&:hover': { boxShadow: '0 6px 20px rgb(0 0 0 / 0.12)' } },
};
const aboveLink = { position: 'relative', zIndex: 1 };

const businessName = {
  maxWidth: 'fit-content',
  fontWeight: 600,
  lineHeight: '24px',
  '& a': { display: 'block' },
  '& a:hover': { textDecoration: 'underline' },
};
const glance = {
  ...row,
  gap: 0.75,
  mt: -0.5,
  color: 'text.secondary',
  '& > * + *::before': { content: '"·" / ""', mr: 0.75 },
};

// Outlives the cards, so that Back finds each as tall as it was left.
const expandedIds = new Set<string>();

/** A deal's card, without its picture's behaviour: the shopper's feed and a business's preview share it. */
export function DealCardLayout({ deal, media, rating, hasLinks, onExpand, children }: Props) {
  const messages = useDealMessages();
  const [isExpanded, setIsExpanded] = useState(expandedIds.has(deal._id));
  const clamp = (lines: number) => (isExpanded ? {} : clampLines(lines));
  const paths = useOfferPaths();
  // The landing page has no router.
  const hasRouter = useInRouterContext();

  function linked(to: string, label: string) {
    if (!hasLinks) return label;
    return hasRouter ? <Link to={to}>{label}</Link> : <a href={to}>{label}</a>;
  }

  function toggle() {
    if (!isExpanded) onExpand?.();
    expandedIds[isExpanded ? 'delete' : 'add'](deal._id);
    setIsExpanded(!isExpanded);
  }

  return (
    <Box
      component="article"
      aria-label={deal.adTitle}
      data-testid="deal-card"
      sx={[card, hasLinks && opensDeal]}
    >
      <Box sx={[aboveLink, isGone(deal) && { '& img': { filter: 'grayscale(1)', opacity: 0.6 } }]}>
        {media}
      </Box>
      <SavingBadge deal={deal} />
      <Box
        sx={{
          display: 'flex',
          flexDirection: 'column',
          flex: 1,
          gap: 0.75,
          px: 2,
          pt: 1.25,
          pb: 0.5,
        }}
      >
        <Box sx={{ ...row, gap: 1.25, minHeight: 40, typography: 'body2' }}>
          <BusinessLogo name={deal.title} logo={deal.logo} sizePx={36} />
          <div>
            <Box sx={{ ...clamp(1), ...aboveLink, ...businessName }}>
              {linked(paths.business(deal.bsnId), deal.title)}
            </Box>
            <Box sx={glance}>
              {rating}
              {deal.distanceMetres !== undefined && (
                <span>{formatDistance(deal.distanceMetres)}</span>
              )}
            </Box>
          </div>
        </Box>
        <Typography variant="h3" component="h2" sx={clamp(2)}>
          {linked(paths.deal(deal._id), deal.adTitle)}
        </Typography>
        <DealPrice deal={deal} />
        {deal.dealDescription && (
          <Typography
            variant="body2"
            data-testid="deal-description"
            sx={{ ...clamp(2), whiteSpace: 'pre-line', color: 'text.secondary' }}
          >
            {deal.dealDescription}
          </Typography>
        )}
        {isExpanded && <DealFacts deal={deal} />}
        {children}
        <Box sx={{ ...row, justifyContent: 'space-between', mt: 'auto' }}>
          <DealKind deal={deal} />
          <Button
            aria-expanded={isExpanded}
            onClick={toggle}
            sx={{ ...aboveLink, px: 1, mr: -1, fontSize: '0.875rem' }}
          >
            {isExpanded ? messages.deals.showLess : messages.deals.showMore}
          </Button>
        </Box>
      </Box>
    </Box>
  );
}
