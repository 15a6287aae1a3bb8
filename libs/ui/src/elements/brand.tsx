import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import { Link } from 'react-router-dom';
import { row } from '../theme/mixins';

export function Brand({ to }: { to: string }) {
  return (
    <Typography
      component={Link}
      to={to}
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
