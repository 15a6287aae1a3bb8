interface Window {
  /** Set by the script that the server puts first in a page. */
  early?: {
    /** By deal: the state last asked for. */
    likes: Map<string, boolean>;
    /** Settles when no like is on its way. */
    sending: Promise<unknown>;
    /** The app's code did not arrive, so a press loads the page again. */
    hasFailed?: boolean;
    /** Leaves the page to the app, and repeats the last press of a button. */
    stop(): void;
  };
}
