import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Account, deletionForm, messages } from '@synchronia/domain';
import { useProfile } from '@synchronia/domain/client';
import { Form } from '../forms/form';
import { PasswordField } from '../forms/password-field';
import { SubmitButton } from '../forms/submit-button';
import { ExportButton } from './export-button';
import { ProfileSection } from './profile-section';

const text = messages.profile;

export function AccountDeletion({ account }: { account: Account }) {
  const { erase } = useProfile(account);
  return (
    <ProfileSection title={text.deleteAccount}>
      <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.coral' }}>
        <Typography sx={{ mb: 1.5 }}>
          {account.isDemo ? text.demoDelete : text.deleteWarning}
        </Typography>
        <ExportButton account={account} />
      </Box>
      {!account.isDemo && (
        <Form
          label={text.confirmDelete}
          schema={deletionForm}
          initialValues={{ password: '' }}
          onSubmit={({ password }) => erase(password)}
        >
          <PasswordField
            name="password"
            label={text.password}
            hint={text.passwordHint}
            autoComplete="current-password"
          />
          <SubmitButton color="error">{text.confirmDelete}</SubmitButton>
        </Form>
      )}
    </ProfileSection>
  );
}
