import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import { usePageTitle } from './use-page-title';

/** A page's one `h1`, which also names the browser's tab. */
export function PageHeading({ children }: { children: string }) {
  usePageTitle(messages.general.pageTitle(children));
  return <Typography variant="h1">{children}</Typography>;
}
