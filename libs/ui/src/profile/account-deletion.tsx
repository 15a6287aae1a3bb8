import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Account, deletionForm, messages } from '@synchronia/domain';
import { useConfig, useProfile, useVouchers } from '@synchronia/domain/client';
import { useEffect } from 'react';
import { Form } from '../forms/form';
import { PasswordField } from '../forms/password-field';
import { SubmitButton } from '../forms/submit-button';
import { ExportButton } from './export-button';
import { ProfileSection } from './profile-section';

const text = messages.profile;

export function AccountDeletion({ account }: { account: Account }) {
  const { erase } = useProfile(account);
  const hasVouchers = useConfig().features.includes('groups') && !account.isDemo;
  return (
    <ProfileSection title={text.deleteAccount}>
      <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.coral' }}>
        <Typography sx={{ mb: 1.5 }}>
          {account.isDemo ? text.demoDelete : `${text.deleteWarning} ${text.reportsKept}`}
        </Typography>
        {hasVouchers && <UnusedVouchers />}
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

function UnusedVouchers() {
  const { items, failure, hasMore, isFetching, loadMore } = useVouchers();
  const unused = items.filter(({ status }) => status === 'active');
  useEffect(() => {
    if (hasMore && !isFetching && !failure) loadMore();
  }, [hasMore, isFetching, failure, loadMore]);

  return (
    <div role="status">
      {failure && <Typography sx={{ mb: 1.5, fontWeight: 600 }}>{text.vouchersUnknown}</Typography>}
      {unused.length > 0 && (
        <>
          <Typography sx={{ fontWeight: 600 }}>{text.unusedVouchers(unused.length)}</Typography>
          <Box component="ul" sx={{ mt: 0.5, mb: 1.5, pl: 2.5 }}>
            {unused.map(({ _id, headline, business }) => (
              <li key={_id}>{text.voucherAt(headline, business.name)}</li>
            ))}
          </Box>
        </>
      )}
    </div>
  );
}
