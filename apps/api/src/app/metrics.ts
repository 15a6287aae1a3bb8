import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Store } from '../platform/database/store';
import { faultOf, type Mailer } from '../platform/mail/mailer';
import type { PushServices } from '../platform/push/push-services';
import type { Services } from '../platform/services';

// A scrape is wanted most when the database is slow, so it does not wait long for one.
const PATIENCE_MS = 3000;

/** For each queue, SQL for the moment since which each of its items has waited. */
const queuesOf = ({ clock }: Store) => ({
  mail: sql`select queued_at from queued_mails`,
  push: sql`select first_due_at from queued_pushes where first_due_at <= ${clock()}`,
  alerts: sql`select greatest(created_at, starts_at) from unmatched_deals join deals on id = deal_id
    where starts_at is null or starts_at <= ${clock()}`,
  updates: sql`select created_at from business_updates where told_up_to is not null`,
  pictures: sql`select due_at from outside_pictures where due_at <= ${clock()}`,
  applications: sql`select created_at from applications where status = 'waiting'`,
  reports: sql`select created_at from reports where closed_at is null`,
  messages: sql`select created_at from contact_messages where closed_at is null`,
});

async function readStanding(store: Store) {
  const counts = Object.entries(queuesOf(store)).map(
    ([name, items]) => sql`select ${sql.lit(name)} as queue, count(*) as depth, min(since) as oldest
      from (${items}) as item (since)`,
  );
  const { rows: queues } = await sql<{
    queue: string;
    depth: number;
    oldest: Date | null;
  }>`${sql.join(counts, sql` union all `)}`.execute(store.db);
  const backup = await store.db
    .selectFrom('auditLog')
    .select('at')
    .where((entry) => entry.and({ role: 'command', action: 'backup', outcome: 'done' }))
    .orderBy('at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { queues, backedUpAt: backup?.at };
}

/** What Prometheus reads of one server. No label holds an address, an id or anything typed. */
export function createMetrics({ store, pool }: Pick<Services, 'store' | 'pool'>) {
  const registry = new Registry();
  const named = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    ...{ name: `synchronia_${name}`, help, labelNames },
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    ...named(
      'request_duration_seconds',
      "How long this server's requests took, by method, route pattern and status.",
      'method',
      'route',
      'status',
    ),
    buckets: [0.01, 0.05, 0.25, 1, 5],
  });
  const mailFailures = new Counter(
    named(
      'mail_failures_total',
      'Tries that sent no mail, by fault: refused for good, deferred, or the mail server away.',
      'fault',
    ),
  );
  for (const fault of ['refused', 'deferred', 'away']) mailFailures.inc({ fault }, 0);
  const pushes = new Counter(
    named(
      'pushes_total',
      'Tries at sending a push, by outcome: sent, gone, refused, throttled, rejected or away.',
      'outcome',
    ),
  );
  for (const outcome of ['sent', 'gone', 'refused', 'throttled', 'rejected', 'away'])
    pushes.inc({ outcome }, 0);
  const connections = new Gauge(
    named(
      'pool_connections',
      'Database connections that are busy or idle, and callers waiting for one, by state.',
      'state',
    ),
  );
  const isUp = new Gauge(
    named('database_up', 'Whether the database answered this scrape in time.'),
  );
  const depth = new Gauge(
    named(
      'queue_depth',
      'Items that wait, by queue. For the server: mail, push, alerts, updates and pictures. For the operator: applications, reports and messages.',
      'queue',
    ),
  );
  const age = new Gauge(
    named('queue_age_seconds', 'How long the oldest item has waited.', 'queue'),
  );
  const backupAge = new Gauge(
    named('backup_age_seconds', 'Since the last backup that succeeded. +Inf with none.'),
  );
  const secondsSince = (moment: Date) => Math.max(0, +store.clock() - +moment) / 1000;
  let backedUpAt: Date | undefined;

  async function scrape() {
    for (const [state, count] of Object.entries(pool())) connections.set({ state }, count);
    const standing = await Promise.race([
      readStanding(store).catch(() => undefined),
      sleep(PATIENCE_MS, undefined, { ref: false }),
    ]);
    isUp.set(standing ? 1 : 0);
    depth.reset();
    age.reset();
    for (const { queue, ...waiting } of standing?.queues ?? []) {
      depth.set({ queue }, waiting.depth);
      age.set({ queue }, waiting.oldest ? secondsSince(waiting.oldest) : 0);
    }
    if (standing) backedUpAt = standing.backedUpAt;
    backupAge.set(backedUpAt ? secondsSince(backedUpAt) : Infinity);
    return registry.metrics();
  }

  return {
    timeRequests(app: FastifyInstance) {
      app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) =>
        requests.observe(
          { method, route: routeOptions.url ?? 'unknown', status: statusCode },
          elapsedTime / 1000,
        ),
      );
    },

    countFailures: (mailer: Mailer): Mailer => ({
      ...mailer,
      send: (mail) =>
        mailer.send(mail).catch((error: unknown) => {
          mailFailures.inc({ fault: faultOf(error) });
          throw error;
        }),
    }),

    countPushes: (push: PushServices): PushServices => ({
      ...push,
      async post(request, signal) {
        const answer = await push.post(request, signal);
        pushes.inc({ outcome: answer.outcome });
        return answer;
      },
    }),

    /** On a port of its own, which no proxy passes on. */
    async listen({ port, host }: { port: number; host: string }): Promise<Server> {
      const server = createServer(async ({ url = '' }, response) => {
        if (!/^\/metrics(\?|$)/.test(url)) return void response.writeHead(404).end();
        const text = await scrape();
        response.writeHead(200, { 'content-type': registry.contentType }).end(text);
      });
      await once(server.listen(port, host), 'listening');
      return server;
    },
  };
}
