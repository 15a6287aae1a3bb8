import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type BusinessMatch, messages, paths } from '@synchronia/domain';
import { useState } from 'react';
import { BusinessLogo } from '../businesses/business-logo';
import { ListRow } from '../elements/list-row';
import { resultGrid } from './result-grid';

const text = messages.explore;
const SHOWN_AT_FIRST = 3;

export function BusinessMatches({ businesses }: { businesses: BusinessMatch[] }) {
  const [isExpanded, setExpanded] = useState(false);
  const shown = isExpanded ? businesses : businesses.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-label={text.businesses}>
      <Typography variant="h3" component="h2" sx={{ mb: 1.5 }}>
        {text.businesses}
      </Typography>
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
