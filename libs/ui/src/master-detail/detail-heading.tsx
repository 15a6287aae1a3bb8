import Typography from '@mui/material/Typography';
import { createContext, use } from 'react';
import { PageHeading } from '../elements/page-heading';

export const IsBesideMaster = createContext(false);

/** The page's heading where a detail stands alone, and a second-level one beside its list. */
export function DetailHeading({ children }: { children: string }) {
  if (!use(IsBesideMaster)) return <PageHeading>{children}</PageHeading>;
  return <Typography variant="h2">{children}</Typography>;
}
