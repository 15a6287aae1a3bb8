import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { pageColumn, row, useCoreMessages } from '@synchronia/design';
import { type DealImage, LoginPanel, paths } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { StoreBadge } from '../contact/store-badge';
import { type Entry, EntryButton } from './entry-button';

const links = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 3,
  mt: 1.5,
  '& a': { py: 1.25, fontWeight: 600, color: 'primary.main' },
};

/** The landing page's first screen. */
export function Hero({
  picture,
  storeUrl,
  ...entry
}: Entry & { picture: DealImage; storeUrl: string }) {
  const text = useCoreMessages().landing;
  return (
    <Box
      component="section"
      sx={{
        ...pageColumn,
        display: 'grid',
        alignItems: 'center',
        gap: { xs: 3, md: 4 },
        pt: { xs: 2, md: 5 },
        pb: { xs: 5, md: 10 },
        gridTemplateColumns: { md: '1.1fr 1fr' },
      }}
    >
      <div>
        <Typography
          variant="subtitle2"
          component="p"
          sx={{
            display: 'inline-block',
            px: 1.5,
            py: 0.5,
            borderRadius: 1,
            color: 'primary.main',
            bgcolor: 'tint.green',
          }}
        >
          {text.eyebrow}
        </Typography>
        <Typography
          variant="h1"
          sx={{
            my: 2,
            fontSize: 'clamp(2.25rem, 1.3rem + 3.6vw, 4rem)',
            lineHeight: 1.04,
            letterSpacing: '-0.03em',
          }}
        >
          {text.tagline}{' '}
          <Box component="span" sx={{ color: 'secondary.main' }}>
            {text.taglineEnd}
          </Box>
        </Typography>
        <Typography
          sx={{
            maxWidth: 500,
            fontSize: { xs: '1.0625rem', md: '1.25rem' },
            color: 'text.secondary',
          }}
        >
          {text.description}
        </Typography>
        <Box sx={{ ...row, flexWrap: 'wrap', gap: 1.5, mt: { xs: 3, md: 4 } }}>
          <EntryButton panel={LoginPanel.signUp} size="large" {...entry} />
          <StoreBadge href={storeUrl} />
        </Box>
        {/* With their features off, the server leads these to the login screen and the contact form. */}
        <Box sx={links}>
          <a href={paths.browse}>{text.browse}</a>
          <a href={paths.listBusiness}>{text.listBusiness}</a>
        </Box>
      </div>
      <Box
        component="img"
        src={picture.url}
        srcSet={picture.srcset}
        // So that every phone takes the small file, which the server can then name ahead of the page.
        sizes="(min-width: 600px) 540px, 186px"
        alt={text.heroPicture}
        fetchPriority="high"
        sx={{ width: '100%', maxWidth: 560, aspectRatio: '6 / 5', mx: 'auto' }}
      />
    </Box>
  );
}

/** The frame of the `carousel`, which a page may load later. */
export function FeaturesSection({ carousel }: { carousel: ReactNode }) {
  const messages = useCoreMessages();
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
