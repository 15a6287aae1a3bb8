import { mdiGooglePlay } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { Icon, useCoreMessages } from '@synchronia/design';

export function StoreBadge({ href }: { href: string }) {
  const messages = useCoreMessages();
  return (
    <ButtonBase
      href={href}
      target="_blank"
      rel="noreferrer"
      sx={{
        gap: 1,
        minHeight: 52,
        pl: 2,
        pr: 2.5,
        borderRadius: 26,
        color: 'common.white',
        bgcolor: 'common.black',
        border: 1,
        borderColor: 'tint.fieldBorder',
        lineHeight: 1.15,
      }}
    >
      <Icon path={mdiGooglePlay} size={26} />
      <span>
        <Box component="span" sx={{ display: 'block', fontSize: 11 }}>
          {messages.landing.storeBadgeLead}
        </Box>{' '}
        <b>{messages.landing.storeBadge}</b>
      </span>
    </ButtonBase>
  );
}
