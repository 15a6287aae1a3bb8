import { mdiCancel, mdiFlagOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ActionButton, clampLines, DialogFrame, Icon } from '@synchronia/design';
import type { ChatMessage } from '@synchronia/domain';
import { useBlocking, useConversationMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import ReportDialog from '../safety/report-dialog';

const quote = { ...clampLines(4), whiteSpace: 'pre-wrap', color: 'text.secondary' };
const takeFocus = (button: HTMLElement | null) => button?.focus();

/** Report and Block. A block takes the message out of reach, so it offers the report first. */
export default function MessageMenu(props: { message: ChatMessage; onClosed(): void }) {
  const { message, onClosed } = props;
  const { menu: text, cards } = useConversationMessages();
  const { block } = useBlocking();
  const [isBlocking, setIsBlocking] = useState(false);
  const [report, setReport] = useState<'asked' | 'open'>();
  const writer = { _id: message.senderId, username: message.sender.username };

  if (report === 'open') {
    return (
      <ReportDialog
        title={isBlocking ? text.reportAndBlock : text.report}
        note={text.shared}
        target={{ kind: 'message', targetId: message._id }}
        afterSent={isBlocking ? () => block(writer) : undefined}
        onClosed={onClosed}
      />
    );
  }
  return (
    <DialogFrame
      title={(isBlocking ? text.block : text.title)(writer.username)}
      maxWidthPx={420}
      onClosed={report ? () => setReport('open') : onClosed}
    >
      {(close) => {
        function askToReport() {
          setReport('asked');
          close();
        }
        return isBlocking ? (
          <Box key="block" sx={{ display: 'grid', gap: 1, p: 2.5, pt: 0 }}>
            <Typography sx={{ mb: 1 }}>{text.blockQuestion}</Typography>
            <Button ref={takeFocus} variant="contained" onClick={askToReport}>
              {text.reportAndBlock}
            </Button>
            <ActionButton color="error" run={() => block(writer).then(close)}>
              {text.onlyBlock}
            </ActionButton>
          </Box>
        ) : (
          <Box sx={{ display: 'grid', gap: 1, p: 2.5, pt: 0 }}>
            <Typography sx={{ ...quote, mb: 1 }}>
              {message.text || (message.card && cards[message.card.kind])}
            </Typography>
            <Button
              variant="outlined"
              startIcon={<Icon path={mdiFlagOutline} size={20} />}
              onClick={askToReport}
            >
              {text.report}
            </Button>
            <Button
              color="error"
              startIcon={<Icon path={mdiCancel} size={20} />}
              onClick={() => setIsBlocking(true)}
            >
              {text.block(writer.username)}
            </Button>
          </Box>
        );
      }}
    </DialogFrame>
  );
}
