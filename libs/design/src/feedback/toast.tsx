/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiAlertCircle, mdiCheckCircle, mdiClose, mdiInformation } from '@mdi/js';
import type { Ref } from 'react';
import { useCoreMessages, useReworded } from '../design-root';
import { Icon } from '../elements/marks';
import { looks } from '../theme/looks';
import { panel, row } from '../theme/mixins';
import { colours, fonts, when } from '../theme/tokens';

const icons = { success: mdiCheckCircle, error: mdiAlertCircle, info: mdiInformation };

export interface ToastContent {
  tone: keyof typeof icons;
  message: string;
  /** It stays until it is dismissed, or its action is used. */
  isLasting?: boolean;
  action?: { label: string; run(): void };
}

const toast = css(panel, row, fonts.body2, {
  gap: 8,
  padding: '4px 4px 4px 16px',
  boxShadow: '0 8px 24px rgb(0 0 0 / 0.16)',
  [when.sm]: { maxWidth: 440 },
  '& > svg': { color: colours.primary },
  '&[data-tone=error] > svg': { color: colours.error },
  '& > div': { flex: 1, paddingBlock: 8 },
});
const actionButton = css(looks.textButton, { margin: '0 0 -8px -8px', paddingInline: 8 });

type Props = ToastContent & { ref?: Ref<HTMLDivElement>; onClose(): void };

export function Toast({ tone, message, action, ref, onClose }: Props) {
  const messages = useCoreMessages();
  const actionLabel = useReworded(action?.label);
  return (
    <div ref={ref} role="alert" data-testid="toast" data-tone={tone} css={toast}>
      <Icon path={icons[tone]} />
      <div>
        <div>{useReworded(message)}</div>
        {action && (
          <button
            type="button"
            css={actionButton}
            onClick={() => {
              action.run();
              onClose();
            }}
          >
            {actionLabel}
          </button>
        )}
      </div>
      <button
        type="button"
        css={looks.iconButton}
        aria-label={messages.general.dismiss}
        onClick={onClose}
      >
        <Icon path={mdiClose} size={18} />
      </button>
    </div>
  );
}
