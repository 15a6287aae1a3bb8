import { Box, Button, Typography } from '@mui/material';
import {
  DialogFrame,
  Form,
  FormField,
  Hint,
  panel,
  rowList,
  SectionHeading,
  SubmitButton,
  SwitchRow,
  useOverlay,
} from '@synchronia/design';
import { emailCodeForm, emailForm } from '@synchronia/domain';
import { useBusinessMessages, useOwnDetails, useStaff } from '@synchronia/domain/business';
import { useState } from 'react';

/** The address that gets an owner back in, and the weekly mail that goes to it. */
export function OwnEmail() {
  const text = useBusinessMessages().staff;
  const { email, wantsWeeklyMail } = useStaff();
  const { setWeeklyMail } = useOwnDetails();
  const [dialog, open] = useOverlay((onClosed) => <EmailDialog onClosed={onClosed} />);
  return (
    <Box
      sx={{
        ...panel,
        ...rowList,
        p: 2,
        ...(!email && { bgcolor: 'tint.coral', order: { xs: -1, md: 0 } }),
      }}
    >
      <SectionHeading>{text.yourEmail}</SectionHeading>
      <Typography>{email ?? text.noEmail}</Typography>
      {email && <Hint>{text.emailHint}</Hint>}
      <Button variant="outlined" onClick={open} sx={{ justifySelf: 'start' }}>
        {email ? text.changeEmail : text.addEmail}
      </Button>
      {email && (
        <SwitchRow isOn={wantsWeeklyMail} save={setWeeklyMail} hint={text.weeklyMailHint}>
          {text.weeklyMail}
        </SwitchRow>
      )}
      {dialog}
    </Box>
  );
}

function EmailDialog({ onClosed }: { onClosed(): void }) {
  const text = useBusinessMessages().staff;
  const { sendEmailCode, confirmEmail } = useOwnDetails();
  const [sentTo, setSentTo] = useState('');

  async function send({ email }: { email: string }) {
    const failure = await sendEmailCode(email);
    if (!failure) setSentTo(email);
    return failure;
  }

  const askForEmail = (
    <Form label={text.yourEmail} schema={emailForm} initialValues={{ email: '' }} onSubmit={send}>
      <FormField name="email" type="email" autoComplete="email" label={text.email} />
      <SubmitButton>{text.sendCode}</SubmitButton>
    </Form>
  );
  const askForCode = (close: () => void) => (
    <Form
      key="code"
      label={text.code}
      schema={emailCodeForm}
      initialValues={{ code: '' }}
      onSubmit={async ({ code }) => (await confirmEmail(code)) ?? void close()}
    >
      <Typography role="status">{text.codeSent(sentTo)}</Typography>
      <FormField name="code" inputMode="numeric" autoComplete="one-time-code" label={text.code} />
      <SubmitButton>{text.confirm}</SubmitButton>
    </Form>
  );
  return (
    <DialogFrame title={text.yourEmail} onClosed={onClosed}>
      {(close) => <Box sx={{ px: 2.5, pb: 2.5 }}>{sentTo ? askForCode(close) : askForEmail}</Box>}
    </DialogFrame>
  );
}
