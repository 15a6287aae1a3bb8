/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { colours, fonts } from '@synchronia/design';
import { useConfig, useMessages } from '@synchronia/domain/client';

const look = css(fonts.caption, {
  marginBottom: 12,
  padding: '4px 12px',
  width: 'fit-content',
  borderRadius: 8,
  backgroundColor: colours.coralTint,
});

/** Says that the deals are invented, on a server that shows the demo. */
export function DemoNotice() {
  const text = useMessages().shell;
  return useConfig().demo && <div css={look}>{text.demoNotice}</div>;
}
