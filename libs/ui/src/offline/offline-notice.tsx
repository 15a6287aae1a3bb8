import { mdiCloudOffOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { messages } from '@synchronia/domain';
import { useIsOffline } from '@synchronia/domain/client';
import { Icon } from '../elements/icon';
import { row } from '../theme/mixins';

const notice = {
  ...row,
  gap: 1.25,
  mb: 1.5,
  px: 1.5,
  py: 1,
  borderRadius: 0.75,
  typography: 'body2',
  bgcolor: 'tint.sand',
  '& svg': { flex: 'none' },
};

export function OfflineNotice() {
  if (!useIsOffline()) return null;
  return (
    <Box role="status" sx={notice}>
      <Icon path={mdiCloudOffOutline} size={22} />
      {messages.offline.notice}
    </Box>
  );
}
