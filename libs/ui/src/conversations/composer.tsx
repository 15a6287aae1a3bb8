import { mdiSend } from '@mdi/js';
import Box from '@mui/material/Box';
import { Hint, IconAction } from '@synchronia/design';
import { cleanText, conversationLimits, formatNumber } from '@synchronia/domain';
import { useConversationMessages, useOutbox } from '@synchronia/domain/client';
import { type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react';

const { messageLength } = conversationLimits;

const field = {
  flex: 1,
  minWidth: 0,
  maxHeight: 'min(140px, 25dvh)',
  px: 2,
  py: '9px',
  resize: 'none',
  // iOS zooms in on a smaller size.
  font: 'inherit',
  fontSize: '1rem',
  lineHeight: '24px',
  color: 'text.primary',
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'tint.fieldBorder',
  borderRadius: '22px',
  '&::placeholder': { color: 'text.secondary', opacity: 1 },
  '&:focus-visible': { outlineWidth: 2, outlineOffset: -1 },
};
const sendButton = {
  '&, &:hover': { color: 'primary.contrastText', bgcolor: 'primary.main' },
  '&[aria-disabled=true]': { color: 'text.secondary', bgcolor: 'tint.sand' },
};

/** What is typed is kept on the device until it is sent. */
export function Composer({ conversationId, onSent }: { conversationId: string; onSent(): void }) {
  const text = useConversationMessages();
  const { typed, keepTyped, post } = useOutbox();
  const [edited, setEdited] = useState<string>();
  const input = useRef<HTMLTextAreaElement>(null);
  const faultId = useId();
  const value = edited ?? typed[conversationId] ?? '';
  const written = cleanText(value);
  const excess = Array.from(written).length - messageLength;
  const canSend = !!written && excess <= 0;

  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.style.height = 'auto';
    input.current.style.height = `${input.current.scrollHeight + 2}px`;
  }, [value]);

  function edit(next: string) {
    setEdited(next);
    keepTyped(conversationId, next);
  }

  function send() {
    if (!canSend) return;
    post(conversationId, { text: written });
    edit('');
    onSent();
  }

  // A phone's keyboard has no Shift+Enter, so there Enter makes a new line.
  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    if (matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    send();
  }

  return (
    <>
      <div id={faultId} role="status">
        {excess > 0 && (
          <Hint sx={{ px: 2, pb: 0.5, color: 'error.main' }}>
            {text.tooLong(excess, formatNumber(messageLength))}
          </Hint>
        )}
      </div>
      <Box sx={{ display: 'flex', alignItems: 'flex-end', gap: 1 }}>
        <Box
          component="textarea"
          ref={input}
          rows={1}
          dir="auto"
          value={value}
          placeholder={text.write}
          aria-label={text.write}
          aria-invalid={excess > 0}
          aria-describedby={faultId}
          onChange={(event) => edit(event.target.value)}
          onKeyDown={sendOnEnter}
          sx={field}
        />
        <IconAction
          label={text.send}
          icon={mdiSend}
          sizePx={20}
          aria-disabled={!canSend}
          onClick={send}
          // The field keeps the focus, and so the keyboard stays open.
          onMouseDown={(event) => event.preventDefault()}
          sx={sendButton}
        />
      </Box>
    </>
  );
}
