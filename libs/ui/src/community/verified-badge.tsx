import { mdiCheckDecagram } from '@mdi/js';
import Box from '@mui/material/Box';
import { messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';

export function VerifiedBadge({ sizePx = 18 }: { sizePx?: number }) {
  const label = messages.community.verified;
  return (
    <Box
      component="span"
      role="img"
      aria-label={label}
      title={label}
      sx={{ display: 'inline-flex', verticalAlign: 'middle', color: 'primary.main' }}
    >
      <Icon path={mdiCheckDecagram} size={sizePx} />
    </Box>
  );
}
