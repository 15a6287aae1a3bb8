import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { pageColumn } from '../theme/mixins';

export function FeaturesSection({ carousel }: { carousel: ReactNode }) {
  return (
    <Box component="section" sx={{ bgcolor: 'tint.sand', py: { xs: 6, md: 9 } }}>
      <Box sx={{ ...pageColumn, minHeight: 560 }}>
        <Typography variant="h1" component="h2" sx={{ mb: { xs: 3, md: 5 }, textAlign: 'center' }}>
          {messages.landing.featuresTitle}
        </Typography>
        {carousel}
      </Box>
    </Box>
  );
}
