import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import useMediaQuery from '@mui/material/useMediaQuery';
import { Brand, LanguageChoice, Link, PageHeading } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { lazy, type ReactNode, Suspense } from 'react';

const ShowcaseDeal = lazy(() => import('../deals/showcase-deal'));

/** A form, and beside it a taste of what is inside. A phone loads only the form. */
export function AuthLayout({ children }: { children: ReactNode }) {
  const messages = useMessages();
  const hasRoom = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  return (
    <Box
      sx={{
        display: 'grid',
        minHeight: '100dvh',
        gridTemplateColumns: { xs: '100%', md: '1fr 1fr' },
      }}
    >
      <Box component="main" sx={{ px: { xs: 2, sm: 4 }, pt: { xs: 1.75, md: 2.75 }, pb: 4 }}>
        <Box
          sx={{
            display: 'flex',
          }}
        >
          <Brand component={Link} to={paths.landing} />
        </Box>
        <Box sx={{ display: 'grid', gap: 2, maxWidth: 400, mx: 'auto', mt: { xs: 3, sm: '8vh' } }}>
          {children}
          <Box sx={{ justifySelf: 'center' }}>
            <LanguageChoice />
          </Box>
        </Box>
      </Box>
      {hasRoom && (
        <Box
          component="aside"
          sx={{ m: 2, ml: 0, px: 4, pt: '9vh', pb: 4, borderRadius: 1.5, bgcolor: 'forest.main' }}
        >
          <Box sx={{ maxWidth: 360, mx: 'auto' }}>
            <Typography variant="h1" component="h2" sx={{ mb: 3, color: 'forest.text' }}>
              {messages.auth.showcaseTitle}
            </Typography>
            <Suspense>
              <ShowcaseDeal />
            </Suspense>
          </Box>
        </Box>
      )}
    </Box>
  );
}

export function AuthHeading({ title, lead }: { title: string; lead: string }) {
  return (
    <div>
      <PageHeading>{title}</PageHeading>
      <Typography sx={{ mt: 1, color: 'text.secondary' }}>{lead}</Typography>
    </div>
  );
}
