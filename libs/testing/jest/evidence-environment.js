import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TestEnvironment } from 'jest-environment-node';

const CHANNEL = 'synchronia:witnesses';
const FAILURES = fileURLToPath(new URL('../../../tmp/failures', import.meta.url));
const NAME_LENGTH = 120;

const titlesOf = (entry) => (entry.parent ? [...titlesOf(entry.parent), entry.name] : []);

/**
 * Saves what each witness of `src/evidence.ts` has when a test or a hook fails, in
 * `tmp/failures/SUITE/FILE/TEST`. Jest waits for that before it runs any `afterEach`.
 */
export default class EvidenceEnvironment extends TestEnvironment {
  #witnesses = [];
  #failed = new Set();
  #folder;
  #add = (witness) => this.#witnesses.push(witness);

  constructor(config, context) {
    super(config, context);
    const { displayName, testEnvironmentOptions } = config.projectConfig;
    const { folder = FAILURES } = testEnvironmentOptions;
    this.#folder = join(folder, displayName.name, basename(context.testPath, '.test.ts'));
  }

  async setup() {
    await super.setup();
    rmSync(this.#folder, { recursive: true, force: true });
    subscribe(CHANNEL, this.#add);
  }

  async teardown() {
    unsubscribe(CHANNEL, this.#add);
    await super.teardown();
  }

  async handleTestEvent({ name, test, hook }) {
    if (name === 'test_start') this.#witnesses = this.#witnesses.filter((it) => !it.hasEnded());
    if (name !== 'test_fn_failure' && name !== 'hook_failure') return;
    // A clean-up that fails after its test did would show only what is left.
    if (this.#failed.has(test ?? hook)) return;
    this.#failed.add(test ?? hook);
    await this.#save(test ? titlesOf(test) : [...titlesOf(hook.parent), hook.type]);
  }

  async #save(titles) {
    const words = titles.join(' ').match(/[a-z\d]+/gi) ?? [];
    // The number keeps apart two tests whose names begin alike.
    const folder = join(
      this.#folder,
      [this.#failed.size, ...words].join('-').slice(0, NAME_LENGTH),
    );
    for (const [index, witness] of this.#witnesses.entries()) {
      for (const [name, content] of Object.entries(await witness.testify())) {
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, `${index + 1}-${name}`), content);
      }
    }
  }
}
