// @ts-check
// An Nx plugin. It tells `npm test` how each task of a run ended.
import { writeFileSync } from 'node:fs';

// Taken out, so that an Nx which a task starts does not write there too.
const file = process.env.TASK_RESULTS_FILE;
delete process.env.TASK_RESULTS_FILE;

/** @type {import('nx/src/devkit-exports').PostTasksExecution} */
export function postTasksExecution(_, { taskResults }) {
  const results = Object.values(taskResults).map(({ task, status }) => ({
    ...task.target,
    status,
    ms: (task.endTime ?? 0) - (task.startTime ?? 0),
  }));
  if (file) writeFileSync(file, JSON.stringify(results));
}
