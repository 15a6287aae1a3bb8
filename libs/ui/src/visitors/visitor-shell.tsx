import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Brand, LanguageChoice, Link, OfferPaths, pageColumn, row } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useConfig, useMessages } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { DemoNotice } from '../shell/demo-notice';
import { PUBLIC_PATHS } from './public-paths';

const bar = { ...pageColumn, ...row, gap: { xs: 0.5, sm: 1.5 }, height: { xs: 56, md: 80 } };
const foot = {
  ...pageColumn,
  ...row,
  flexWrap: 'wrap',
  gap: 2,
  py: 4,
  typography: 'body2',
  '& a': { py: 1.5, color: 'text.secondary' },
};

/** The frame of every public page. */
export function VisitorShell({ children }: { children: ReactNode }) {
  const { auth, contact, landing } = useMessages();
  const { links } = useConfig();
  const { pathname, search } = useLocation();
  return (
    <OfferPaths value={PUBLIC_PATHS}>
      <Box component="header" sx={bar}>
        <Brand component="a" href={paths.landing} />
        <Button href={paths.browse} sx={{ ml: 'auto', display: { xs: 'none', sm: 'flex' } }}>
          {landing.browse}
        </Button>
        <Button
          variant="outlined"
          component={Link}
          to={paths.login}
          state={{ returnTo: pathname + search }}
          sx={{ ml: { xs: 'auto', sm: 0 } }}
        >
          {auth.login}
        </Button>
      </Box>
      <Box component="main" sx={{ ...pageColumn, minHeight: '100dvh', '--bottom-bar': '0px' }}>
        <DemoNotice />
        {children}
      </Box>
      <Box component="footer" sx={foot}>
        <LanguageChoice />
        <a href={paths.browse}>{landing.browse}</a>
        <a href={links.terms}>{auth.terms}</a>
        <a href={paths.privacy}>{contact.privacy}</a>
      </Box>
    </OfferPaths>
  );
}
