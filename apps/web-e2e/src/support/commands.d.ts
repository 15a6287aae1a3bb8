interface Spot {
  latitude: number;
  longitude: number;
}

interface Shopper {
  _id: string;
  uid: string;
  username: string;
  email: string;
  password: string;
  /** For calls as this shopper: `Authorization: Bearer <token>`. */
  token: string;
}

interface NewUser {
  username?: string;
  at?: Spot;
  /** Whether the mailed link is opened. It is by default. */
  isConfirmed?: boolean;
}

/** A row of a deal sheet. What is left out gets a default. */
interface DealRow {
  deal: string;
  business?: string;
  category?: string;
  description?: string;
  price?: number;
  regular_price?: number;
  participants?: number;
  price_per_participant?: number;
  city?: string;
  whatsapp?: string;
  hours?: string;
  ends?: string;
  stock?: number;
  /** How far north of the spot the business is. */
  metresAway?: number;
  pictures?: 0 | 1 | 2 | 3;
}

declare namespace Cypress {
  interface Chainable {
    /** Signs up through the API, and leaves the browser signed out. */
    makeUser(details?: NewUser): Chainable<Shopper>;
    /** Signs in through the API. */
    logIn(shopper: Pick<Shopper, 'email' | 'password'>): Chainable<void>;
    /** Signs up and signs in. The position prompt stays open. */
    logInNewUser(details?: NewUser): Chainable<Shopper>;
    /** Logs a new user in, and puts the device at `spot`. */
    logInAt(spot: Spot): Chainable<Shopper>;
    /** The newest mail to `to` whose subject holds `subject`, and the first link in it. */
    readMail(to: string, subject: string): Chainable<{ text: string; link: string }>;

    /** A place over 25 km from every other spec's deals. */
    nextSpot(): Chainable<Spot>;
    /** Imports deals at a new spot, or at `spot`. Other specs' deals are over 25 km from it. */
    makeDeals(rows: DealRow[], spot?: Spot): Chainable<Spot>;

    /** The device is here. This also answers a prompt that was left open. */
    setPosition(spot: Spot): Chainable<void>;
    denyPosition(): Chainable<void>;
    /** The permission prompt stays open. Each test starts like this. */
    leavePositionUnanswered(): Chainable<void>;

    /** Answers the map's requests for tiles with blank ones. Their alias is `tile`. */
    serveTiles(): Chainable<void>;

    /** Any other `console.error` fails the test. */
    allowConsoleError(pattern: RegExp): Chainable<void>;
  }
}
