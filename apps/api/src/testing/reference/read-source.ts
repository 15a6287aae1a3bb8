// Reads from the source what a running program cannot see: comments, types and private constants.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

export const ROOT = new URL('../../../../../', import.meta.url);

function declarationIn(file: string, name: string) {
  const text = readFileSync(new URL(file, ROOT), 'utf8');
  const found = ts
    .createSourceFile(file, text, ts.ScriptTarget.Latest, true)
    .statements.flatMap((node) =>
      ts.isVariableStatement(node) ? node.declarationList.declarations : node,
    )
    .find((node) => node.name?.text === name);
  if (!found) throw new Error(`${file} does not declare ${name}.`);
  return found;
}

function valueOf(node, file: string) {
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isIdentifier(node)) return constantIn(file, node.text);
  if (node.operatorToken?.kind === ts.SyntaxKind.AsteriskToken)
    return valueOf(node.left, file) * valueOf(node.right, file);
  throw new Error(`${node.getText()} in ${file} is no product of numbers.`);
}

export const constantIn = (file: string, name: string): number =>
  valueOf(declarationIn(file, name).initializer, file);

const commentOf = (node): string => node.jsDoc?.at(-1).comment.replace(/\s+/g, ' ') ?? '';

/** The members of an interface, or of an object of numbers, each with its comment. */
export function membersIn(file: string, name: string) {
  const { members, initializer } = declarationIn(file, name);
  return (members ?? (initializer.expression ?? initializer).properties).map((member) => ({
    name: member.name.text,
    comment: commentOf(member),
    value: member.initializer && valueOf(member.initializer, file),
    parameter: member.type?.parameters?.[0]?.type.getText(),
  }));
}
