import { PageHeading } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';

export default function Page() {
  return <PageHeading>{useBusinessMessages().staff.places.till}</PageHeading>;
}
