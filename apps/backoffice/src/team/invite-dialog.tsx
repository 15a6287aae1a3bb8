import { mdiContentCopy } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import {
  DialogFrame,
  Field,
  Form,
  FormField,
  Icon,
  QrCode,
  RadioChoice,
  RadioGroup,
  rowList,
  SubmitButton,
  useToast,
} from '@synchronia/design';
import { type StaffRole, teamInvitationForm } from '@synchronia/domain';
import { useBusinessMessages, type useTeam } from '@synchronia/domain/business';
import { useState } from 'react';

interface Link {
  name: string;
  url: string;
}

type Closing = { onClosed(): void };

const ROLES: StaffRole[] = ['staff', 'owner'];
const padded = { ...rowList, gap: 2, px: 2.5, pb: 2.5 };

export function InviteDialog({
  invite,
  onClosed,
}: Pick<ReturnType<typeof useTeam>, 'invite'> & Closing) {
  const text = useBusinessMessages().staff;
  const [link, setLink] = useState<Link>();

  async function submit(person: { name: string; role: StaffRole }) {
    const made = await invite(person);
    if (made) setLink({ name: person.name, url: made.url });
    return undefined;
  }

  const form = (
    <Box sx={padded}>
      <Form
        label={text.invite}
        schema={teamInvitationForm}
        initialValues={{ name: '', role: 'staff' }}
        onSubmit={submit}
      >
        <FormField name="name" label={text.name} autoComplete="off" />
        <RadioGroup name="role" label={text.role}>
          {ROLES.map((role) => (
            <RadioChoice key={role} name="role" value={role} hint={text.rights[role]}>
              {text.roles[role]}
            </RadioChoice>
          ))}
        </RadioGroup>
        <SubmitButton>{text.makeLink}</SubmitButton>
      </Form>
    </Box>
  );
  return (
    <DialogFrame title={link ? text.linkTitle(link.name) : text.invite} onClosed={onClosed}>
      {() => (link ? <HandOver url={link.url} /> : form)}
    </DialogFrame>
  );
}

export function LinkDialog({ name, url, onClosed }: Link & Closing) {
  return (
    <DialogFrame title={useBusinessMessages().staff.linkTitle(name)} onClosed={onClosed}>
      {() => <HandOver url={url} />}
    </DialogFrame>
  );
}

function HandOver({ url }: { url: string }) {
  const text = useBusinessMessages().staff;
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ tone: 'success', message: text.copied });
    } catch {
      showToast({ tone: 'info', message: text.notCopied });
    }
  }

  return (
    <Box sx={padded}>
      <Typography role="status">{text.linkText}</Typography>
      <Box sx={{ textAlign: 'center' }}>
        <QrCode text={url} label={text.linkCode} width={260} />
      </Box>
      <Field label={text.link} readOnly value={url} onFocus={({ target }) => target.select()} />
      <Button
        variant="contained"
        onClick={copy}
        startIcon={<Icon path={mdiContentCopy} size={20} />}
      >
        {text.copyLink}
      </Button>
    </Box>
  );
}
