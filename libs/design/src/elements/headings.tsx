import Typography from '@mui/material/Typography';
import { createContext, type ReactNode, use, useEffect } from 'react';
import { useCoreMessages } from '../design-root';

/** Names the browser's tab. */
export function usePageTitle(title: string) {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** A page's one `h1`, which also names the browser's tab. */
export function PageHeading({ children }: { children: string }) {
  const messages = useCoreMessages();
  usePageTitle(messages.general.pageTitle(children));
  return <Typography variant="h1">{children}</Typography>;
}

export const IsBesideMaster = createContext(false);

/** The page's heading where a detail stands alone, and a second-level one beside its list. */
export function DetailHeading({ children }: { children: string }) {
  if (!use(IsBesideMaster)) return <PageHeading>{children}</PageHeading>;
  return <Typography variant="h2">{children}</Typography>;
}

type TextProps = { sx?: object; children: ReactNode };

/** Heads a part of a page. */
export const SectionHeading = (props: TextProps) => (
  <Typography variant="h3" component="h2" {...props} />
);

/** Small print. */
export const Hint = ({ sx, children }: TextProps) => (
  <Typography variant="body2" sx={{ color: 'text.secondary', ...sx }}>
    {children}
  </Typography>
);
