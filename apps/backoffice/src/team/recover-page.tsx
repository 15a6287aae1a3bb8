import { Typography } from '@mui/material';
import { Form, FormField, PageHeading, SubmitButton, useToast } from '@synchronia/design';
import { emailForm } from '@synchronia/domain';
import { useBusinessMessages, useRecovery } from '@synchronia/domain/business';
import { useState } from 'react';

export default function RecoverPage() {
  const text = useBusinessMessages().staff;
  const [recover, showToast] = [useRecovery(), useToast()];
  const [sentTo, setSentTo] = useState('');

  async function send({ email }: { email: string }) {
    const failure = await recover(email);
    setSentTo(failure ? '' : email);
    if (failure && !failure.fields) showToast({ tone: 'error', message: failure.message });
    return failure;
  }

  return (
    <>
      <PageHeading>{text.recoverTitle}</PageHeading>
      <Typography>{text.recoverText}</Typography>
      <Form
        label={text.recoverTitle}
        schema={emailForm}
        initialValues={{ email: '' }}
        onSubmit={send}
      >
        <FormField name="email" type="email" autoComplete="email" label={text.email} />
        <SubmitButton>{text.sendLink}</SubmitButton>
      </Form>
      <Typography role="status" sx={sentTo ? { p: 2, borderRadius: 1, bgcolor: 'tint.green' } : {}}>
        {sentTo && text.recoverSent(sentTo)}
      </Typography>
    </>
  );
}
