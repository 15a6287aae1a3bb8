import { mdiTrashCanOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { messages } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { Icon } from '../elements/icon';
import { ListRow, type RowLink } from '../elements/list-row';
import { useRemoval } from '../elements/use-removal';

interface Props {
  title: string;
  link: RowLink;
  picture: ReactNode;
  children: string;
  onRemove(): unknown;
}

export function AlertRow({ onRemove, ...row }: Props) {
  return (
    <Box sx={{ position: 'relative' }}>
      {/* A button may not be inside a link, so it lies over a gap that the link leaves. */}
      <ListRow {...row} end={<Box sx={{ width: 32 }} />} />
      <IconButton
        aria-label={messages.alerts.remove(row.title)}
        {...useRemoval(onRemove)}
        sx={{ position: 'absolute', top: '50%', right: 8, transform: 'translateY(-50%)' }}
      >
        <Icon path={mdiTrashCanOutline} size={20} />
      </IconButton>
    </Box>
  );
}
