import type { Category, Coordinates, ServiceHours } from '@synchronia/domain';

export interface BusinessDetails {
  city: string;
  whatsapp: string;
  serviceHours: ServiceHours[];
  logo: string;
}

/** What one row says about its business. A detail that it leaves out keeps its stored value. */
export interface BusinessRecord extends Partial<BusinessDetails> {
  name: string;
  position?: Coordinates;
}

export interface DealValues {
  ref: string | null;
  headline: string;
  description: string;
  category: Category;
  price: number;
  participants: number;
  pricePerParticipant: number;
  regularPrice: number | null;
  stock: number | null;
  images: string[];
  startsAt: Date | null;
  endsAt: Date | null;
}

type Always = 'headline' | 'category' | 'price';

/** What one row says about its deal. Undefined keeps the stored value, and null clears it. */
export type DealRecord = Pick<DealValues, Always> & {
  [Name in Exclude<keyof DealValues, Always>]?: DealValues[Name] | null;
};

export interface RowRecord {
  row: number;
  business: BusinessRecord;
  /** A place has none. */
  deal?: DealRecord;
}

/** Hears why a value that was read deserves a look. A reader without one refuses such a value. */
export type Warn = (reason: string) => void;

/** Why a value cannot be used. It is returned and not thrown: a million stack traces are slow. */
export class Fault {
  constructor(readonly reason: string) {}
}
