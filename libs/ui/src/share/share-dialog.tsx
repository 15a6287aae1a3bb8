import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { messages, type SharedLink } from '@synchronia/domain';
import { DialogFrame } from '../elements/dialog-frame';
import { clampLines } from '../theme/mixins';
import { ShareButtons } from './share-buttons';

const text = messages.share;

export default function ShareDialog({ link, onClosed }: { link: SharedLink; onClosed(): void }) {
  return (
    <DialogFrame title={text.action} onClosed={onClosed}>
      {() => (
        <Box sx={{ display: 'grid', gap: 2, p: 2.5, pt: 0 }}>
          <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.sand', overflowWrap: 'anywhere' }}>
            <Typography sx={{ ...clampLines(3), fontWeight: 600 }}>{link.text}</Typography>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              {link.url}
            </Typography>
          </Box>
          <ShareButtons link={link} label={text.action} whatsappLabel={text.whatsapp} />
        </Box>
      )}
    </DialogFrame>
  );
}
