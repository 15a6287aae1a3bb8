import { mdiCellphoneArrowDown, mdiEmailOutline, mdiWhatsapp } from '@mdi/js';
import Box from '@mui/material/Box';
import { IconRow, rowList } from '@synchronia/design';
import { defaultLinks } from '@synchronia/domain';
import { useConfig, useMessages } from '@synchronia/domain/client';
import { ContactForm } from '../contact/contact-form';
import { Footer } from '../contact/footer';
import { ProfileSection } from './profile-hub';

const inNewTab = (to: string) => ({ to, target: '_blank', rel: 'noreferrer' });

/** The ways to reach the team. */
export function Support() {
  const text = useMessages().profile;
  const { supportWhatsapp, supportEmail, appStore } = useConfig().links;
  const hasNumber = supportWhatsapp !== defaultLinks.supportWhatsapp;
  const hasMailbox = supportEmail !== defaultLinks.supportEmail;

  return (
    <ProfileSection title={text.support}>
      <Box sx={rowList}>
        <IconRow
          link={inNewTab(supportWhatsapp)}
          icon={mdiWhatsapp}
          title={text.whatsapp}
          hint={hasNumber ? text.whatsappHint : text.notSetUp}
        />
        <IconRow
          link={inNewTab(appStore)}
          icon={mdiCellphoneArrowDown}
          title={text.app}
          hint={text.appHint}
        />
        <IconRow
          link={{ to: supportEmail }}
          icon={mdiEmailOutline}
          title={text.sendEmail}
          hint={hasMailbox ? text.sendEmailHint : text.notSetUp}
        />
      </Box>
    </ProfileSection>
  );
}

/** The landing page's footer and contact form, under `Support`. */
export function SupportFooter() {
  return (
    <Box sx={{ mt: 3, borderRadius: 1, overflow: 'hidden' }}>
      <Footer links={useConfig().links} form={<ContactForm />} />
    </Box>
  );
}
