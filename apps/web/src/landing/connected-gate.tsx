import { RegionGate } from '@synchronia/ui';
import type { ComponentProps } from 'react';
import { Connected } from '../app/connected';

export default function ConnectedGate(props: ComponentProps<typeof RegionGate>) {
  return (
    <Connected>
      <RegionGate {...props} />
    </Connected>
  );
}
