import { PageHeading } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { DeviceSettings } from '../app/device-settings';
import { AppMark } from '../app/doorway';
import { Frame } from '../app/frame';

export default function ConsoleRoutes() {
  const { consoleName } = useBusinessMessages().staff;
  return (
    <Frame
      heading={<AppMark>{consoleName}</AppMark>}
      destinations={[]}
      mainDestinations={[]}
      footer={<DeviceSettings />}
    >
      <PageHeading>{consoleName}</PageHeading>
    </Frame>
  );
}
