import { addWitness, isEvidenceKept } from '@synchronia/testing';
import { levels } from 'pino';

/**
 * In a suite that keeps evidence of failures: settings that log every request, and a place for those
 * lines. The terminal still gets only what `env` asks for.
 */
export function keepLog(env: { PORT: string; LOG_LEVEL: string }) {
  if (!isEvidenceKept()) return undefined;
  const rankOf = (level: string) => levels.values[level] ?? Infinity;
  const lines: string[] = [];
  let hasEnded = false;
  addWitness({
    hasEnded: () => hasEnded,
    testify: async () => ({ [`server-${env.PORT}.log`]: lines.join('') }),
  });
  return {
    env: { ...env, LOG_LEVEL: 'debug' },
    write(line: string) {
      lines.push(line);
      if (rankOf(JSON.parse(line).level) >= rankOf(env.LOG_LEVEL)) process.stderr.write(line);
    },
    end: () => void (hasEnded = true),
  };
}
