import { type Group, invitationTo, messages } from '@synchronia/domain';
import { ShareButtons } from '../share/share-buttons';

const text = messages.groups;

export function InviteButtons({ group }: { group: Group }) {
  const link = invitationTo(group, location.origin);
  return <ShareButtons link={link} label={text.inviteTitle} whatsappLabel={text.inviteWhatsApp} />;
}
