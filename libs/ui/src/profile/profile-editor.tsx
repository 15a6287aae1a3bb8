import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Form, FormField, SubmitButton } from '@synchronia/design';
import { type Account, type ProfileDetails, profileForm, shownProfile } from '@synchronia/domain';
import { useMessages, usePhotoDraft, useProfile } from '@synchronia/domain/client';
import { useFormikContext } from 'formik';
import { useEffect, useRef, useState } from 'react';
import { PhotoField } from './photo-field';
import { ProfileSection } from './profile-hub';

interface Props {
  account: Account;
  /** Gets the username as it now is. */
  onDone(username: string): void;
}

/** Edits the user's photo and details. */
export function ProfileEditor({ account, onDone }: Props) {
  const messages = useMessages();
  const text = messages.profile;
  const { username } = account;
  const [opened] = useState(account);
  const initialValues = { username: opened.username, ...shownProfile(opened, messages) };
  const photo = usePhotoDraft(account);
  const { save } = useProfile(account);

  async function submit(details: ProfileDetails) {
    const photoUrl = await photo.settled();
    if (photoUrl === undefined) return undefined;
    // Only what changed, so that a newer edit from another device stays, and so does a default
    // that is shown translated.
    const changes: Partial<ProfileDetails> = Object.fromEntries(
      Object.entries(details).filter(
        ([name, value]) => value !== initialValues[name as keyof ProfileDetails],
      ),
    );
    const failure = await save(changes, photoUrl === account.profileimage ? undefined : photoUrl);
    if (!failure) onDone(changes.username ?? username);
    return failure;
  }

  return (
    <ProfileSection title={text.edit}>
      <Form label={text.edit} schema={profileForm} initialValues={initialValues} onSubmit={submit}>
        <UntouchedFollow values={initialValues} />
        <PhotoField photo={photo} isLocked={account.isDemo} />
        <FormField name="username" label={text.username} autoComplete="nickname" />
        <FormField name="profession" label={text.profession} autoComplete="organization-title" />
        <FormField name="about" as="textarea" rows={4} label={text.about} />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <SubmitButton>{text.save}</SubmitButton>
          <Button onClick={() => onDone(username)}>{text.cancel}</Button>
        </Box>
      </Form>
    </ProfileSection>
  );
}

/** A switch of language changes the defaults, also in each field that still shows its own. */
function UntouchedFollow({ values }: { values: ProfileDetails }) {
  const form = useFormikContext<ProfileDetails>();
  const shown = useRef(values);
  useEffect(() => {
    for (const name of ['profession', 'about'] as const) {
      const before = shown.current[name];
      if (before !== values[name] && form.values[name] === before)
        void form.setFieldValue(name, values[name]);
    }
    shown.current = values;
  });
  return null;
}
