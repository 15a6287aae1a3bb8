import { mdiMapOutline } from '@mdi/js';
import { messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';
import { ChoiceChip } from '../forms/choice-chip';
import type { MapControls } from './map-controls';

export function MapToggle({ isOpen, onOpenChange }: MapControls) {
  return (
    <ChoiceChip
      aria-pressed={isOpen}
      onClick={() => onOpenChange(!isOpen)}
      sx={{ flex: 'none', color: 'primary.main', borderColor: 'primary.main' }}
    >
      <Icon path={mdiMapOutline} size={18} />
      {messages.deals.map}
    </ChoiceChip>
  );
}
