import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { findDemoLogin, printingLinks } from '../../modules/accounts';
import { finishImport } from '../../modules/catalogue';
import { loadDemo, shouldLoadDemo } from '../../modules/operations';
import { deleteDemoStaff, inviteDemoStaff } from '../../modules/partner';
import { embeddedFolder } from '../../platform/database/embedded-pool';
import { OperatorError } from '../../platform/errors';
import { outboxFolder } from '../../platform/mail/mailer';
import { createScheduler } from '../../platform/scheduler';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings';
import { listenForCommands } from '../../platform/terminal/control-socket';
import type { Terminal } from '../../platform/terminal/terminal';
import { buildApp, drain } from '../http/build-app';
import { joinReplicas } from '../join-replicas';
import { openServices } from '../open-services';
import { scheduledJobs } from '../scheduled-jobs';
import { buildProgram, runProgram } from './program';

/** Serves until a stop signal, then finishes what is under way and closes in reverse order. */
export async function serve(settings: Settings, terminal: Terminal) {
  await assertPortIsFree(settings);
  if (settings.metrics) await assertPortIsFree(settings.metrics, 'METRICS_');
  const closers: (() => Promise<void>)[] = [];
  try {
    if (!settings.databaseUrl && !existsSync(embeddedFolder(settings.dataDir))) {
      terminal.err('Creating the database, which is slow only this once…\n');
    }
    const opened = await openServices(settings);
    const metrics = settings.metrics && (await import('../metrics')).createMetrics(opened);
    const mailer = metrics?.countFailures(opened.mailer) ?? opened.mailer;
    const push = metrics?.countPushes(opened.push) ?? opened.push;
    const services = { ...opened, push, mailer: printingLinks(mailer, settings, terminal) };
    closers.push(services.close);
    if (settings.databaseUrl) closers.push(await joinReplicas(settings.databaseUrl, services));
    await finishImport(services);
    if (await shouldLoadDemo(services)) {
      terminal.err('Loading the demo…\n');
      await loadDemo(services);
    }

    const demoLinks = await openDemoBackOffice(services);
    const app = await buildApp(services);
    closers.push(() => drain(app));
    if (metrics && settings.metrics) {
      metrics.timeRequests(app);
      const server = await metrics.listen(settings.metrics);
      closers.push(async () => server.close().closeAllConnections());
    }
    if (!settings.databaseUrl) closers.push(await takeCommands(services));

    const scheduler = createScheduler(services, scheduledJobs(services));
    closers.push(scheduler.stop);
    await scheduler.hearWakeUps();

    const { host, port } = settings;
    await app.listen({ host, port }).catch((error: Error) => explainListenError(error, settings));
    const stopped = stopSignal();
    await announce(services, demoLinks, terminal);
    scheduler.startPolling();
    await stopped;
  } finally {
    for (const close of closers.reverse()) await close();
  }
}

const takeCommands = (services: Services) =>
  listenForCommands(services.settings.dataDir, (args, terminal, signal) =>
    runProgram(buildProgram({ terminal, signal, services: async () => services }), args, terminal),
  );

// The listeners stay: npm and a terminal both pass on one Ctrl+C, and the second must not cut in.
const stopSignal = () =>
  new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

/** The demo's operator can see real people, so it exists only on a trial, which no one else reaches. */
async function openDemoBackOffice({ settings, store }: Services) {
  const isTrial = settings.demo && !settings.isPublic && !settings.databaseUrl;
  if (settings.isPublic) await deleteDemoStaff(store);
  return isTrial && settings.features.includes('backoffice') ? inviteDemoStaff(store) : undefined;
}

async function announce(
  { settings, store }: Services,
  links: Record<'owner' | 'operator', string> | undefined,
  terminal: Terminal,
) {
  const demo = settings.firebase ? null : await findDemoLogin(store);
  if (!settings.smtpUrl) {
    terminal.err(`SMTP_URL is not set, so mail is written to ${outboxFolder(settings.dataDir)}\n`);
  }
  const lines = [
    `Synchronia is ready at ${settings.publicUrl}`,
    ...(demo ? [`Demo login: ${demo.email} / ${demo.password}`] : []),
    ...(links ? [`Demo owner: ${links.owner}`, `Demo operator: ${links.operator}`] : []),
  ];
  terminal.out(`${lines.join('\n')}\n`);
}

type Address = Pick<Settings, 'host' | 'port'>;

function explainListenError(
  error: NodeJS.ErrnoException,
  { host, port }: Address,
  prefix = '',
): never {
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set ${prefix}PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set ${prefix}PORT to 1024 or higher.`,
  };
  const otherwise = `Cannot listen on ${host} (${error.code}). Check the setting ${prefix}HOST.`;
  throw error.code ? new OperatorError(explanations[error.code] ?? otherwise) : error;
}

/** Says at once what would otherwise be found only after the slow part of a first start. */
async function assertPortIsFree(address: Address, prefix = '') {
  const probe = createServer((socket) => socket.destroy()).listen(address.port, address.host);
  await once(probe, 'listening').catch((error: Error) =>
    explainListenError(error, address, prefix),
  );
  await once(probe.close(), 'close');
}
