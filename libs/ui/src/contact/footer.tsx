import { mdiFacebook, mdiInstagram, mdiYoutube } from '@mdi/js';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { Icon, LanguageChoice, pageColumn, panel, row, useCoreMessages } from '@synchronia/design';
import { type Config, paths } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { StoreBadge } from './store-badge';

const socials = [
  ['youtube', mdiYoutube],
  ['instagram', mdiInstagram],
  ['facebook', mdiFacebook],
] as const;

/** `form` is handed in, so that a page can load it later than the rest. */
export function Footer({ links, form }: { links: Config['links']; form: ReactNode }) {
  const text = useCoreMessages().contact;
  return (
    <Box component="footer" id="contact" sx={{ bgcolor: 'forest.main', color: 'forest.text' }}>
      <Box
        sx={{
          ...pageColumn,
          display: 'grid',
          gap: 4,
          columnGap: 10,
          py: { xs: 6, md: 9 },
          gridTemplateColumns: { md: '1fr 1fr' },
        }}
      >
        <Box sx={{ '& a.Mui-focusVisible:focus': { outlineColor: 'currentColor' } }}>
          <Typography variant="h1" component="h2">
            {text.title}
          </Typography>
          <Typography sx={{ mt: 1.5, mb: 3, maxWidth: 400, color: 'forest.mutedText' }}>
            {text.lead}
          </Typography>
          <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5 }}>
            <Box sx={{ mr: 1 }}>
              <StoreBadge href={links.appStore} />
            </Box>
            <div>
              {socials.map(([site, icon]) => (
                <IconButton
                  key={site}
                  href={links[site]}
                  target="_blank"
                  rel="noreferrer"
                  aria-label={text[site]}
                >
                  <Icon path={icon} />
                </IconButton>
              ))}
            </div>
          </Box>
        </Box>
        <Box
          sx={{
            ...panel,
            color: 'text.primary',
            p: { xs: 2, sm: 3 },
            minHeight: 400,
            gridRow: { md: 'span 2' },
          }}
        >
          {form}
        </Box>
        <Box sx={{ alignSelf: 'end' }}>
          <LanguageChoice />
          <Typography variant="body2" sx={{ mt: 2, color: 'forest.mutedText' }}>
            {text.copyright}{' '}
            <a href={paths.privacy} style={{ color: 'inherit' }}>
              {text.privacy}
            </a>
          </Typography>
        </Box>
      </Box>
    </Box>
  );
}
