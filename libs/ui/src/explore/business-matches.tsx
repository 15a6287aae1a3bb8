import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { BusinessLogo, Link, panel, row, useOfferPaths } from '@synchronia/design';
import type { BusinessMatch } from '@synchronia/domain';
import { useExploreMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { oneLine, swipedRow } from './looks';

const SHOWN_AT_FIRST = 3;

const match = {
  ...panel,
  ...row,
  gap: 1,
  maxWidth: 260,
  p: 0.75,
  pr: 1.5,
  typography: 'caption',
  lineHeight: 1.3,
  color: 'text.secondary',
  textDecoration: 'none',
  '&:hover': { borderColor: 'primary.main' },
};

/** One low row, so that the deals stay on a phone's first screen. */
export function BusinessMatches({ businesses }: { businesses: BusinessMatch[] }) {
  const text = useExploreMessages();
  const paths = useOfferPaths();
  const [isExpanded, setExpanded] = useState(false);
  const shown = isExpanded ? businesses : businesses.slice(0, SHOWN_AT_FIRST);
  return (
    <Box component="section" aria-label={text.businesses} sx={swipedRow}>
      {shown.map(({ _id, name, city, logo }) => (
        <Box key={_id} component={Link} to={paths.business(_id)} sx={match}>
          <BusinessLogo name={name} logo={logo} sizePx={36} />
          <Box sx={{ minWidth: 0 }}>
            <Box sx={{ ...oneLine, typography: 'subtitle2', color: 'text.primary' }}>{name}</Box>
            <Box sx={oneLine}>{city}</Box>
          </Box>
        </Box>
      ))}
      {businesses.length > SHOWN_AT_FIRST && (
        <Button aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? text.fewerBusinesses : text.moreBusinesses}
        </Button>
      )}
    </Box>
  );
}
