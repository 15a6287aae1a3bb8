import Typography from '@mui/material/Typography';
import { PageHeading } from '../elements/page-heading';

export function AuthHeading({ title, lead }: { title: string; lead: string }) {
  return (
    <div>
      <PageHeading>{title}</PageHeading>
      <Typography sx={{ mt: 1, color: 'text.secondary' }}>{lead}</Typography>
    </div>
  );
}
