import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type Deal, formatDistance, paths } from '@synchronia/domain';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { clampLines, panel, row } from '../theme/mixins';
import { BusinessLogo } from './business-logo';
import { DealFacts, DealKind, DealPrice, SavingBadge, useDealMessages } from './deal-terms';

interface Props {
  deal: Deal;
  /** The picture, and whatever lies on it. */
  media: ReactNode;
  /** Whether the business and the headline lead to their pages. */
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
  '& a:hover': { textDecoration: 'underline' },
};

// Outlives the cards, so that Back finds each as tall as it was left.
const expandedIds = new Set<string>();

/** A deal's card, without its picture's behaviour: the shopper's feed and a business's preview share it. */
export function DealCardLayout({ deal, media, hasLinks, onExpand, children }: Props) {
  const messages = useDealMessages();
  const [isExpanded, setIsExpanded] = useState(expandedIds.has(deal._id));
  const clamp = (lines: number) => (isExpanded ? {} : clampLines(lines));
  const linked = (to: string, label: string) => (hasLinks ? <Link to={to}>{label}</Link> : label);

  function toggle() {
    if (!isExpanded) onExpand?.();
    expandedIds[isExpanded ? 'delete' : 'add'](deal._id);
    setIsExpanded(!isExpanded);
  }

  return (
    <Box component="article" aria-label={deal.adTitle} data-testid="deal-card" sx={card}>
      {media}
      <SavingBadge deal={deal} />
      <Box
        sx={{ display: 'flex', flexDirection: 'column', flex: 1, gap: 1, px: 2, pt: 1.5, pb: 0.5 }}
      >
        <Box sx={{ ...row, gap: 1, typography: 'body2', color: 'text.secondary' }}>
          <BusinessLogo name={deal.title} logo={deal.logo} sizePx={28} />
          <Box sx={{ ...clamp(1), flex: 1, fontWeight: 600, '& a': { display: 'block', py: 0.5 } }}>
            {linked(paths.business(deal.bsnId), deal.title)}
          </Box>
          {deal.distanceMetres !== undefined && <span>{formatDistance(deal.distanceMetres)}</span>}
        </Box>
        <Typography
          variant="h3"
          component="h2"
          sx={{ ...clamp(2), '& a': { display: 'block', minHeight: 24 } }}
        >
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
            sx={{ px: 1, mr: -1, fontSize: '0.875rem' }}
          >
            {isExpanded ? messages.deals.showLess : messages.deals.showMore}
          </Button>
        </Box>
      </Box>
    </Box>
  );
}
