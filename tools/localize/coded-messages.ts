// Finds the `coded(…)` and `codedError(…)` calls in the source.
import { readdirSync, readFileSync } from 'node:fs';
import { type ESTree, parseSync, Visitor } from 'vite';

const DEFINITIONS = 'src/core/coded-message.ts';

export interface CodedCall {
  file: string;
  /** Each is undefined if its argument is not a literal. */
  code?: string;
  english?: string;
}

function literalOf(node: ESTree.Argument | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  const isPlainTemplate = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlainTemplate ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

export function codedCallsIn(file: string, text: string): CodedCall[] {
  const calls: CodedCall[] = [];
  if (!/\bcoded(Error)?\(/.test(text)) return calls;
  new Visitor({
    CallExpression({ callee, arguments: [code, english] }) {
      if (callee.type === 'Identifier' && /^coded(Error)?$/.test(callee.name))
        calls.push({ file, code: literalOf(code), english: literalOf(english) });
    },
  }).visit(parseSync(file, text).program);
  return calls;
}

export function findCodedCalls(): CodedCall[] {
  const calls = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .flatMap((file) => codedCallsIn(file, readFileSync(file, 'utf8')));
  // `codedError` passes its own arguments on to `coded`.
  return calls.filter(({ file, code }) => file !== DEFINITIONS || code !== undefined);
}

/** What keeps these calls from being translated by their codes. */
export function validateCodedCalls(calls: CodedCall[]): string[] {
  return calls.flatMap(({ file, code, english }) => {
    if (code === undefined || english === undefined)
      return `${file}: a coded message's code and English must be literals.`;
    const first = calls.find((call) => call.code === code);
    return first?.english === english ? [] : `${file}: "${code}" has other English in ${first?.file}.`;
  });
}
