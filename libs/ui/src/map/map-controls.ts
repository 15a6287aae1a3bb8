import type { MapView } from '@synchronia/domain';

/** The map's state, which the page keeps. */
export interface MapControls {
  isOpen: boolean;
  /** Where it last looked. With none it opens on the whole search area. */
  view: MapView | undefined;
  onOpenChange(isOpen: boolean): void;
  onViewChange(view: MapView): void;
}
