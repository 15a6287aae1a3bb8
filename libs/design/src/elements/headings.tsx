/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { createContext, use, useEffect } from 'react';
import { useCoreMessages } from '../design-root';
import { fonts } from '../theme/tokens';

const first = css(fonts.h1, { margin: 0 });
const second = css(fonts.h2, { margin: 0 });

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
  return <h1 css={first}>{children}</h1>;
}

export const IsBesideMaster = createContext(false);

/** The page's heading where a detail stands alone, and a second-level one beside its list. */
export function DetailHeading({ children }: { children: string }) {
  if (!use(IsBesideMaster)) return <PageHeading>{children}</PageHeading>;
  return <h2 css={second}>{children}</h2>;
}
