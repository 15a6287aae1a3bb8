import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';

export function PayOnTheSpot() {
  return (
    <Typography variant="body2" sx={{ color: 'text.secondary' }}>
      {messages.groups.payOnTheSpot}
    </Typography>
  );
}
