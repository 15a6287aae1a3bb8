import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import type { ElementType } from 'react';
import { row } from '../theme/mixins';

/** A plain link on the landing page, which has no router, and the router's own elsewhere. */
type Props = { component: 'a'; href: string } | { component: ElementType; to: string };

export function Brand(link: Props) {
  return (
    <Typography
      {...link}
      variant="h3"
      sx={{
        ...row,
        gap: 1,
        minHeight: 44,
        fontSize: '1.375rem',
        color: 'inherit',
        textDecoration: 'none',
      }}
    >
      <img src="/favicon.svg" alt="" width={32} height={32} />
      {messages.general.productName}
    </Typography>
  );
}
