import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import { useBusiness } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { PageHeading } from '../elements/page-heading';
import { DetailStates } from '../feedback/detail-states';
import { panel, row } from '../theme/mixins';
import { BusinessActions } from './business-actions';
import { BusinessInfo } from './business-info';
import { BusinessLogo } from './business-logo';

const text = messages.businesses;

export type BusinessTab = keyof typeof text.tabs;

interface Props {
  businessId: string;
  tab: BusinessTab;
  onTab(tab: BusinessTab): void;
  reviews: ReactNode;
  deals: ReactNode;
}

const columns = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', lg: '340px minmax(0, 1fr)' },
};
const side = {
  ...panel,
  position: { lg: 'sticky' },
  top: 24,
  maxHeight: { lg: 'calc(100dvh - 48px)' },
  overflowY: 'auto',
};

export function BusinessProfile({ businessId, tab, onTab, reviews, deals }: Props) {
  return (
    <DetailStates detail={useBusiness(businessId)}>
      {(business) => (
        <>
          <Box sx={{ ...row, gap: 2, mb: 2.5 }}>
            <BusinessLogo name={business.title} logo={business.logo} sizePx={72} />
            <div>
              <PageHeading>{business.title}</PageHeading>
              <Typography sx={{ color: 'text.secondary' }}>{business.City}</Typography>
            </div>
          </Box>
          <BusinessActions business={business} />
          <Box sx={columns}>
            <Box sx={side}>
              <Tabs
                value={tab}
                onChange={(_, chosen: BusinessTab) => onTab(chosen)}
                variant="fullWidth"
                aria-label={text.tabsLabel}
                sx={{
                  borderBottom: 1,
                  borderColor: 'divider',
                  '& .Mui-focusVisible:focus': { outlineOffset: -6, borderRadius: 1 },
                }}
              >
                {Object.entries(text.tabs).map(([name, label]) => (
                  <Tab key={name} id={`${name}-tab`} value={name} label={label} />
                ))}
              </Tabs>
              <Box role="tabpanel" aria-labelledby={`${tab}-tab`} sx={{ p: 2 }}>
                {tab === 'reviews' ? reviews : <BusinessInfo business={business} />}
              </Box>
            </Box>
            {deals}
          </Box>
        </>
      )}
    </DetailStates>
  );
}
