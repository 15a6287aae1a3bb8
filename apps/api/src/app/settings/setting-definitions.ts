interface Definition {
  /** What holds while it is unset, where that is not "none". */
  byDefault?: string;
  meaning: string;
}

/** Every setting, by subject. The reader takes no other name, so none can go undescribed. */
export const SETTINGS = {
  'The server': {
    PORT: { byDefault: '3000', meaning: 'The port to listen on.' },
    HOST: { byDefault: '127.0.0.1', meaning: 'The address to listen on.' },
    PUBLIC_URL: {
      byDefault: 'made from `HOST` and `PORT`',
      meaning:
        'The address in mail, links and origin checks, with no path. With https, cookies are `Secure` and browsers allow push, the camera and offline use.',
    },
    DATA_DIR: {
      byDefault: '`./data`',
      meaning: 'Holds the embedded database, pictures, the generated secret and the mail outbox.',
    },
    DATABASE_URL: {
      meaning:
        "PostgreSQL 15 or later, in place of the embedded database. `sslmode=verify-full` encrypts and checks the certificate, with `sslrootcert=FILE` for a host's own authority. `sslmode=require` and `prefer` only encrypt. With no `sslmode`, or `disable`, nothing is encrypted.",
    },
    AUTH_SECRET: {
      byDefault: 'generated into `DATA_DIR`',
      meaning:
        'At least 32 characters, and the same on every replica: stop them all to change it. It encrypts queued mail that holds a link. No password or session depends on it.',
    },
    TRUST_PROXY: {
      meaning: 'Addresses or ranges whose `X-Forwarded-For` is believed, such as `10.0.0.0/8`.',
    },
    CORS_ORIGINS: {
      meaning:
        'Other sites whose pages may call with a token, such as `https://a.example,https://b.example`.',
    },
    RATE_LIMIT: { byDefault: '`on`', meaning: '`off` for load tests and QA.' },
    TEST_RUNS: {
      meaning:
        "For a staging server alone, and only its own `PUBLIC_URL`: any other value stops the start. An operator's token can then run the browser tests there. Mail to `.synchronia.test` is kept for them, and never sent.",
    },
    LOG_LEVEL: {
      byDefault: '`info`',
      meaning:
        '`debug`, `info`, `warn`, `error` or `silent`. Files and `/healthz` are logged at `debug`. A trial logs its other requests only once this is set.',
    },
    METRICS_PORT: { meaning: 'Serves `/metrics` for Prometheus on this port, with no login.' },
    METRICS_HOST: { byDefault: '127.0.0.1', meaning: 'The address on which `/metrics` listens.' },
  },
  'What is offered': {
    DEMO: {
      byDefault: '1 when embedded, on loopback and with no `PUBLIC_URL`; else 0',
      meaning:
        'Loads the demo into an empty database. At 0 its rows are hidden and its accounts cannot sign in.',
    },
    FEATURES: {
      byDefault: '`all`',
      meaning:
        '`all`, `none`, or a list out of `groups,reviews,alerts,map,share,friends,backoffice`. `groups` covers vouchers, `share` every public page, and `friends` plans, conversations and push. Without `reviews` they can still be read. Without `backoffice`, `/biz/` and `/ops/` are closed and partner keys still work.',
    },
    REGIONS: { byDefault: '`KE`', meaning: 'The countries served, as two-letter codes.' },
    SEARCH_WORDS: { meaning: 'A UTF-8 CSV file of your own search words, read at each start.' },
    MAP_TILE_URL: {
      byDefault: "OpenStreetMap's tile server",
      meaning:
        'An address with `{z}`, `{x}` and `{y}`, or `none` for pins on a plain ground. Browsers see it, and any key in it.',
    },
    MAP_ATTRIBUTION: {
      byDefault: "OpenStreetMap's credit",
      meaning: "The plain text in the map's corner.",
    },
    MAP_ATTRIBUTION_URL: { byDefault: "OpenStreetMap's credit", meaning: 'Where that text links.' },
  },
  Mail: {
    SMTP_URL: {
      meaning:
        '`smtp://user:password@host:587`, or `smtps://`. TLS is required, except on loopback or with `?requireTLS=false`. With none, mail is written to `DATA_DIR/outbox` as `.eml` files, and a trial also prints each link.',
    },
    MAIL_FROM: { byDefault: '`no-reply@` the public host', meaning: 'The sender.' },
    CONTACT_EMAIL: { meaning: 'Where contact messages are mailed. They are stored either way.' },
    OPERATOR_EMAIL: {
      meaning:
        'Told of new applications, reports and contact messages, in at most one mail every 10 minutes.',
    },
  },
  'Your details and links': {
    OPERATOR_NAME: { meaning: 'Your name in the privacy notice.' },
    OPERATOR_ADDRESS: { meaning: 'Your address in the privacy notice.' },
    OPERATOR_REGISTRATION: {
      meaning: "The Data Commissioner's number for you, in the privacy notice.",
    },
    PRIVACY_EMAIL: { meaning: 'Your email in the privacy notice.' },
    SUPPORT_WHATSAPP: {
      meaning: "The support page's WhatsApp number, with `+` and the country code.",
    },
    SUPPORT_EMAIL: { meaning: "The support page's email address." },
    LINK_APP_STORE: {
      byDefault: 'a store search for the name',
      meaning: "The mobile app's listing.",
    },
    LINK_YOUTUBE: { byDefault: "the site's front page", meaning: 'A link in the footer.' },
    LINK_INSTAGRAM: { byDefault: "the site's front page", meaning: 'A link in the footer.' },
    LINK_FACEBOOK: { byDefault: "the site's front page", meaning: 'A link in the footer.' },
    LINK_TERMS: { byDefault: '`/terms`', meaning: 'Your own terms.' },
  },
  'An S3-compatible store, in place of DATA_DIR/files': {
    S3_ENDPOINT: {
      meaning:
        "The store's address with no path, such as `https://s3.af-south-1.amazonaws.com`. The bucket is named in the path, and redirects are not followed.",
    },
    S3_BUCKET: {
      meaning:
        'A bucket that exists and holds nothing else. Keep it private: the server passes pictures on.',
    },
    S3_REGION: { byDefault: '`us-east-1`', meaning: 'The only `S3_` setting that is optional.' },
    S3_ACCESS_KEY_ID: {
      meaning:
        'A key that may get, put, delete and list the objects. No `AWS_` variable, profile or instance role is tried.',
    },
    S3_SECRET_ACCESS_KEY: { meaning: "That key's secret." },
  },
  'Firebase Authentication, in place of built-in accounts': {
    FIREBASE_PROJECT_ID: { meaning: 'The project. Enable its Email/Password sign-in method.' },
    FIREBASE_API_KEY: { meaning: 'Its web API key. Clients are given it, so it is no secret.' },
    FIREBASE_CREDENTIALS_FILE: {
      meaning:
        "The path of a service account's JSON key, with the role Firebase Authentication Admin.",
    },
    FIREBASE_AUTH_EMULATOR_HOST: {
      meaning:
        'An Auth emulator, such as `127.0.0.1:9099`, in place of the key file. Its tokens are unsigned, so it needs a loopback `HOST`, and no `PUBLIC_URL` or `TRUST_PROXY`.',
    },
  },
} satisfies Record<string, Record<string, Definition>>;

type Subjects = typeof SETTINGS;

export type SettingName = { [Subject in keyof Subjects]: keyof Subjects[Subject] }[keyof Subjects];

/** The end of `serve --help`. */
export const settingsHelp = () =>
  Object.entries(SETTINGS)
    .map(([subject, definitions]) => {
      const lines = Object.entries<Definition>(definitions).map(
        ([name, { byDefault, meaning }]) =>
          `  ${name}${byDefault ? ` (default: ${byDefault})` : ''}\n${meaning.replace(/(.{1,74})(?: |$)/g, '      $1\n')}`,
      );
      return `\n${subject}:\n${lines.join('')}`.replaceAll('`', '');
    })
    .join('');
