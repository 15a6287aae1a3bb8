import type { Command } from 'commander';
import type { CommandContext } from '../../platform/doors';

export function addOpenApiCommand(program: Command, { terminal }: CommandContext) {
  program
    .command('openapi')
    .description("print the API's OpenAPI document")
    .action(async () => {
      const { openApiDocument } = await import('./openapi-document');
      terminal.out(`${JSON.stringify(await openApiDocument(), null, 2)}\n`);
    });
}
