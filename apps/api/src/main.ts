#!/usr/bin/env node
import { runCommandLine } from './app/cli/run-command-line';

process.exitCode = await runCommandLine(process.argv.slice(2));
