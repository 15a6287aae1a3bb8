import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

type Props = { sx?: object; children: ReactNode };

/** Heads a part of a page. */
export const SectionHeading = (props: Props) => (
  <Typography variant="h3" component="h2" {...props} />
);

/** Small print. */
export const Hint = ({ sx, children }: Props) => (
  <Typography variant="body2" sx={{ color: 'text.secondary', ...sx }}>
    {children}
  </Typography>
);
