import { mdiContentCopy, mdiShareVariantOutline, mdiWhatsapp } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type Group, invitationTo, messages } from '@synchronia/domain';
import { useSnackbar } from 'notistack';
import { Icon } from '../elements/icon';
import { OutsideButton } from '../elements/outside-button';

const text = messages.groups;

export function InviteButtons({ group }: { group: Group }) {
  const { enqueueSnackbar } = useSnackbar();
  const { whatsappUrl, ...invitation } = invitationTo(group, location.origin);

  async function copy() {
    try {
      await navigator.clipboard.writeText(invitation.url);
      enqueueSnackbar(text.copied, { variant: 'success' });
    } catch {
      enqueueSnackbar(text.copyFailed(invitation.url), { variant: 'info', persist: true });
    }
  }

  // Closing the sheet without choosing rejects too, and is no failure.
  const share = () =>
    navigator
      .share(invitation)
      .catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));

  return (
    <Box
      role="group"
      aria-label={text.inviteTitle}
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flex: 1 } }}
    >
      <OutsideButton
        href={whatsappUrl}
        icon={mdiWhatsapp}
        variant="contained"
        sx={{ minWidth: '100%', minHeight: 52 }}
      >
        {text.inviteWhatsApp}
      </OutsideButton>
      {'share' in navigator && (
        <Button
          variant="outlined"
          onClick={share}
          startIcon={<Icon path={mdiShareVariantOutline} size={20} />}
        >
          {text.share}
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
