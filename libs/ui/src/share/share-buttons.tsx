import { mdiContentCopy, mdiShareVariantOutline, mdiWhatsapp } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { clampLines, DialogFrame, Hint, Icon, OutsideButton, useToast } from '@synchronia/design';
import { type SharedLink, whatsappShareLink } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';

interface Props {
  link: SharedLink;
  label: string;
  whatsappLabel: string;
}

/** The ways to pass a link on: WhatsApp, the phone's own sheet, and the clipboard. */
export function ShareButtons({ link, label, whatsappLabel }: Props) {
  const text = useMessages().share;
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(link.url);
      showToast({ tone: 'success', message: text.copied });
    } catch {
      showToast({ tone: 'info', message: text.copyFailed(link.url), isLasting: true });
    }
  }

  // Closing the sheet without choosing rejects too, and is no failure.
  const share = () =>
    navigator.share(link).catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));

  return (
    <Box
      role="group"
      aria-label={label}
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flex: 1 } }}
    >
      <OutsideButton
        href={whatsappShareLink(link)}
        icon={mdiWhatsapp}
        variant="contained"
        sx={{ minWidth: '100%', minHeight: 52 }}
      >
        {whatsappLabel}
      </OutsideButton>
      {'share' in navigator && (
        <Button
          variant="outlined"
          onClick={share}
          startIcon={<Icon path={mdiShareVariantOutline} size={20} />}
        >
          {text.action}
        </Button>
      )}
      <Button
        variant="outlined"
        onClick={copy}
        startIcon={<Icon path={mdiContentCopy} size={20} />}
      >
        {text.copy}
      </Button>
    </Box>
  );
}

export default function ShareDialog({ link, onClosed }: { link: SharedLink; onClosed(): void }) {
  const text = useMessages().share;
  return (
    <DialogFrame title={text.action} onClosed={onClosed}>
      {() => (
        <Box sx={{ display: 'grid', gap: 2, p: 2.5, pt: 0 }}>
          <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.sand', overflowWrap: 'anywhere' }}>
            <Typography sx={{ ...clampLines(3), fontWeight: 600 }}>{link.text}</Typography>
            <Hint>{link.url}</Hint>
          </Box>
          <ShareButtons link={link} label={text.action} whatsappLabel={text.whatsapp} />
        </Box>
      )}
    </DialogFrame>
  );
}
