import { Box, LinearProgress } from '@mui/material';
import { row } from '@synchronia/design';

export function Progress({ label, share }: { label: string; share: number }) {
  const percent = Math.round(share * 100);
  return (
    <div>
      <Box sx={{ ...row, justifyContent: 'space-between', mb: 1, fontWeight: 600 }}>
        <span>{label}</span>
        <span>{percent}%</span>
      </Box>
      <LinearProgress
        aria-label={label}
        variant="determinate"
        value={percent}
        sx={{ height: 8, borderRadius: 999, bgcolor: 'tint.green' }}
      />
    </div>
  );
}
