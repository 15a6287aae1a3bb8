import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

interface Props {
  picture: string;
  heading?: ReactNode;
  text: string;
  /** The next step. */
  children?: ReactNode;
}

/** A picture and a sentence, where there is nothing else to show. */
export function EmptyState({ picture, heading, text, children }: Props) {
  return (
    <Box
      sx={{ display: 'grid', justifyItems: 'center', gap: 2, py: 6, px: 2, textAlign: 'center' }}
    >
      <Box
        component="img"
        src={picture}
        alt=""
        sx={{ width: 128, height: 128, objectFit: 'contain' }}
      />
      {heading}
      <Typography sx={{ maxWidth: 400, color: 'text.secondary' }}>{text}</Typography>
      {children && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
          {children}
        </Box>
      )}
    </Box>
  );
}
