import { mdiChevronDown, mdiEmailCheckOutline } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import { Form, FormField, Icon, PageHeading, rowList, SubmitButton } from '@synchronia/design';
import { applicationForm, CATEGORIES } from '@synchronia/domain';
import { useBusinessMessages, useSendApplication } from '@synchronia/domain/business';
import { useEffect, useRef, useState } from 'react';
import { KeepApplication, keepApplication, keptApplication } from './kept-application';
import { LikelyTwins } from './likely-twins';
import { PinField } from './pin-field';

const BLANK = {
  ...{ name: '', trade: '', latitude: '', longitude: '' },
  ...{ address: '', phone: '', email: '', claimedId: '' },
};

export default function ApplyPage() {
  const text = useBusinessMessages().applications;
  const send = useSendApplication();
  const [last, setLast] = useState(BLANK);
  const [isSent, setIsSent] = useState(false);

  async function submit(values: typeof BLANK) {
    const failure = await send(applicationForm.cast(values));
    if (failure) return failure;
    keepApplication(null);
    setLast(values);
    setIsSent(true);
    return undefined;
  }

  if (isSent) return <Sent {...last} onAnother={() => setIsSent(false)} />;
  const { name, trade, phone, email } = last;
  return (
    <>
      <PageHeading>{text.title}</PageHeading>
      <Typography sx={{ color: 'text.secondary' }}>{text.lead}</Typography>
      <Form
        label={text.title}
        schema={applicationForm}
        initialValues={keptApplication({ ...BLANK, name, trade, phone, email })}
        onSubmit={submit}
      >
        <FormField name="name" label={text.name} autoComplete="organization" />
        <FormField
          name="trade"
          as="select"
          label={text.trade}
          adornment={<Icon path={mdiChevronDown} />}
        >
          <option value="">{text.chooseTrade}</option>
          {CATEGORIES.map((category) => (
            <option key={category} value={category}>
              {text.trades[category]}
            </option>
          ))}
        </FormField>
        <PinField />
        <LikelyTwins />
        <FormField
          name="address"
          label={text.address}
          hint={text.addressHint}
          autoComplete="street-address"
        />
        <FormField
          name="phone"
          type="tel"
          label={text.phone}
          hint={text.phoneHint}
          autoComplete="tel"
        />
        <FormField
          name="email"
          type="email"
          label={text.email}
          hint={text.emailHint}
          autoComplete="email"
        />
        <KeepApplication />
        <SubmitButton>{text.send}</SubmitButton>
      </Form>
    </>
  );
}

const disc = {
  display: 'flex',
  p: 2,
  borderRadius: '50%',
  color: 'primary.main',
  bgcolor: 'tint.green',
};

function Sent({ name, email, onAnother }: { name: string; email: string; onAnother(): void }) {
  const text = useBusinessMessages().applications;
  const box = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone with the form.
  useEffect(() => box.current?.focus(), []);
  return (
    <Box
      ref={box}
      tabIndex={-1}
      sx={{ ...rowList, gap: 2, justifyItems: 'start', '&:focus-visible': { outline: 'none' } }}
    >
      <Box sx={disc}>
        <Icon path={mdiEmailCheckOutline} size={40} />
      </Box>
      <PageHeading>{text.sentTitle}</PageHeading>
      <Typography>{text.sentText(name, email)}</Typography>
      <Button variant="outlined" onClick={onAnother}>
        {text.sendAnother}
      </Button>
    </Box>
  );
}
