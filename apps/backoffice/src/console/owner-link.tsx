import { useBusinessMessages } from '@synchronia/domain/business';
import { HandOver } from '../team/hand-over';

/** A dialog's body: the link, for when its mail is slow or the owner is standing here. */
export function OwnerLink({ url, email }: { url: string; email?: string }) {
  const text = useBusinessMessages().operator.ownerLink;
  return (
    <HandOver url={url} label={text.label} lead={email && text.mailed(email)} hint={text.hint} />
  );
}
