import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  BusinessLogo,
  GoneTag,
  greenTag,
  ListRow,
  row,
  SectionHeading,
  Skeleton,
  Tag,
} from '@synchronia/design';
import { type BusinessMatch, type Deal, formatPrice, paths } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { Thumbnail } from '../deals/picture';

/** For a `ul` of rows: one column on a phone, and rows of equal height side by side above that. */
export const resultGrid = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: 'repeat(auto-fill, minmax(340px, 1fr))' },
  gap: { xs: 1, sm: 1.5 },
  m: 0,
  p: 0,
  '& > li': { display: 'grid', gridTemplateColumns: '100%' },
};

export function ResultSkeletons() {
  return (
    <Box sx={resultGrid}>
      {Array.from({ length: 12 }, (_, index) => (
        <Skeleton key={index} heightPx={104} />
      ))}
    </Box>
  );
}

const oneLine = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

export function DealResult({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const text = messages.explore;

  const isGroup = deal.isgroupBuy === 1;
  const picture = (
    <div aria-hidden>
      <Thumbnail image={deal.images[0]} />
    </div>
  );
  return (
    <ListRow link={{ to: paths.deal(deal._id) }} picture={picture} title={deal.adTitle}>
      <Box sx={oneLine}>{[deal.title, deal.dealLocation].filter(Boolean).join(' · ')}</Box>
      <Box
        sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: '4px 8px', mt: 0.5 }}
      >
        <span>
          <Box component="span" sx={{ typography: 'h3', fontSize: '1rem', color: 'text.primary' }}>
            {formatPrice(deal.pricePerParticipants)}
          </Box>
          {isGroup && ` ${messages.deals.each}`}
        </span>
        <GoneTag deal={deal} />
        <Tag sx={isGroup ? greenTag : undefined}>{isGroup ? text.groupPromo : text.soloPromo}</Tag>
      </Box>
    </ListRow>
  );
}

const SHOWN_AT_FIRST = 3;

export function BusinessMatches({ businesses }: { businesses: BusinessMatch[] }) {
  const text = useMessages().explore;
  const [isExpanded, setExpanded] = useState(false);
  const shown = isExpanded ? businesses : businesses.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-label={text.businesses}>
      <SectionHeading sx={{ mb: 1.5 }}>{text.businesses}</SectionHeading>
      <Box component="ul" sx={resultGrid}>
        {shown.map(({ _id, name, city, logo }) => (
          <li key={_id}>
            <ListRow
              link={{ to: paths.business(_id) }}
              picture={<BusinessLogo name={name} logo={logo} sizePx={48} />}
              title={name}
            >
              {city}
            </ListRow>
          </li>
        ))}
      </Box>
      {businesses.length > SHOWN_AT_FIRST && (
        <Button
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
          sx={{ mt: 0.5 }}
        >
          {isExpanded ? text.fewerBusinesses : text.moreBusinesses}
        </Button>
      )}
    </section>
  );
}
