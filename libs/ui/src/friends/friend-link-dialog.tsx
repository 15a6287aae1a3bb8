import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { ActionButton, DetailStates, DialogFrame, Hint } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useFriendMessages, useOwnFriendLink } from '@synchronia/domain/client';
import { ShareButtons } from '../share/share-buttons';

const shownLink = { p: 2, borderRadius: 1, bgcolor: 'tint.sand', overflowWrap: 'anywhere' };

/** The shopper's personal link, the ways to pass it on, and the way to end it. */
export default function FriendLinkDialog({ onClosed }: { onClosed(): void }) {
  const text = useFriendMessages().link;
  const { renew, ...detail } = useOwnFriendLink();
  return (
    <DialogFrame title={text.title} onClosed={onClosed}>
      {() => (
        <Box sx={{ display: 'grid', gap: 2, p: 2.5, pt: 0 }}>
          <Hint>{text.hint}</Hint>
          <DetailStates detail={detail}>
            {(code) => {
              const url = location.origin + paths.friendLink(code);
              return (
                <>
                  <Typography variant="body2" data-testid="friend-link" sx={shownLink}>
                    {url}
                  </Typography>
                  <ShareButtons
                    link={{ url, text: text.invitation }}
                    label={text.title}
                    whatsappLabel={text.whatsapp}
                  />
                </>
              );
            }}
          </DetailStates>
          <ActionButton run={renew}>{text.renew}</ActionButton>
        </Box>
      )}
    </DialogFrame>
  );
}
