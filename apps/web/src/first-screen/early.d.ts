interface Window {
  /** Set by the script that the server puts first in a page. */
  early?: {
    /** By deal: the state last asked for. */
    likes: Map<string, boolean>;
    /** Settles when no like is on its way. */
    sending: Promise<unknown>;
    /** The last other button that was pressed. */
    pressed?: HTMLElement;
    /** The app's code did not arrive, so a press loads the page again. */
    hasFailed?: boolean;
    stop(): void;
  };
}
