import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type Account, messages, type ProfileDetails, profileForm } from '@synchronia/domain';
import { usePhotoDraft, useProfile } from '@synchronia/domain/client';
import { useState } from 'react';
import { Form } from '../forms/form';
import { FormField } from '../forms/form-field';
import { SubmitButton } from '../forms/submit-button';
import { PhotoField } from './photo-field';
import { ProfileSection } from './profile-section';

const text = messages.profile;

interface Props {
  account: Account;
  /** Gets the username as it now is. */
  onDone(username: string): void;
}

export function ProfileEditor({ account, onDone }: Props) {
  const { username, profession, about } = account;
  const [initialValues] = useState({ username, profession, about });
  const photo = usePhotoDraft(account);
  const { save } = useProfile(account);

  async function submit(details: ProfileDetails) {
    const photoUrl = await photo.settled();
    if (photoUrl === undefined) return undefined;
    // Only what changed, so that a newer edit from another device stays.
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
