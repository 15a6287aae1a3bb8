import { editProfile, listBlocked, listSessions, listVouchers } from '@synchronia/domain';
import {
  aSelection,
  failing,
  find,
  hanging,
  ignore,
  longText,
  noItems,
  submit,
  uiStories,
} from '@synchronia/stories';
import { expect } from 'storybook/test';
import { AccountDeletion } from './account-deletion';
import { AccountSecurity } from './account-security';
import { PersonalInfo } from './personal-info';
import { ProfileEditor } from './profile-editor';
import { ProfileHub } from './profile-hub';
import { Support, SupportFooter } from './support';

const unfilled = { profileimage: '', profession: '', about: '' };
const play = submit();

async function signOutIsRed() {
  const button = await find('.MuiButton-colorError');
  await expect(button).toHaveStyle({ color: getComputedStyle(button).getPropertyValue('--error') });
}

export default uiStories({
  ProfileHub: {
    Default: ({ account }) => <ProfileHub account={account} {...aSelection} />,
    LongText: longText,
  },
  PersonalInfo: {
    Default: ({ account }) => <PersonalInfo account={account} />,
    Empty: {
      ...noItems,
      draw: ({ account }) => <PersonalInfo account={{ ...account, ...unfilled }} />,
    },
    Loading: hanging(listBlocked),
    Failed: failing(listBlocked),
    LongText: longText,
  },
  ProfileEditor: {
    Default: ({ account }) => <ProfileEditor account={account} onDone={ignore} />,
    Empty: ({ account }) => <ProfileEditor account={{ ...account, ...unfilled }} onDone={ignore} />,
    Loading: { ...hanging(editProfile), play },
    Failed: { ...failing(editProfile), play },
    LongText: longText,
  },
  AccountSecurity: {
    Default: { draw: ({ account }) => <AccountSecurity account={account} />, play: signOutIsRed },
    Empty: noItems,
    Loading: hanging(listSessions),
    Failed: failing(listSessions),
  },
  AccountDeletion: {
    Default: ({ account }) => <AccountDeletion account={account} />,
    Empty: noItems,
    Loading: hanging(listVouchers),
    Failed: failing(listVouchers),
    LongText: longText,
  },
  Support: { Default: () => <Support /> },
  SupportFooter: { Default: () => <SupportFooter /> },
});
