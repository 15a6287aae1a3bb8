import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { DetailHeading } from '../master-detail/detail-heading';

export function ProfileSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2.5 }}>
      <DetailHeading>{title}</DetailHeading>
      {children}
    </Box>
  );
}
