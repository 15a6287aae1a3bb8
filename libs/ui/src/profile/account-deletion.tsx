import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Form, PasswordField, SubmitButton } from '@synchronia/design';
import { type Account, deletionForm } from '@synchronia/domain';
import { useConfig, useMessages, useProfile, useVouchers } from '@synchronia/domain/client';
import { useEffect } from 'react';
import { ExportButton } from './export-button';
import { ProfileSection } from './profile-hub';

/** Says what would be lost, and deletes the account. */
export function AccountDeletion({ account }: { account: Account }) {
  const text = useMessages().profile;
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
  const text = useMessages().profile;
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
