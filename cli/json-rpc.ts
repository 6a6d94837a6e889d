// The server's side of JSON-RPC 2.0: https://www.jsonrpc.org/specification

import { CrosswaysError } from '../src/errors.js';
import { quoteLongIntegers } from '../src/records/long-integers.js';
import { problemOf, quote } from '../src/text/english.js';
import { describeFailure } from './failure.js';
import { LONGEST_LINE_BYTES } from './lines.js';
import { safeJson } from './output.js';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const SERVER_ERROR = -32000;

const MOST_IN_BATCH = 100_000;

export type Methods = Map<string, (...args: unknown[]) => unknown>;

type Id = string | number | null;
type Outcome = { result: unknown } | { error: { code: number; message: string; data?: unknown } };

const refusal = (code: number, message: string, data?: unknown): Outcome => ({ error: { code, message, data } });
/** The id comes as JSON, since it may be a number that JavaScript cannot hold. */
const response = (id: string, outcome: Outcome): string => `{"jsonrpc":"2.0","id":${id},${safeJson(outcome).slice(1)}`;
const invalid = (id: string, problem: string): string =>
  response(id, refusal(INVALID_REQUEST, `Invalid Request: ${problem}.`));
const isId = (value: unknown): value is Id => value === null || typeof value === 'string' || Number.isFinite(value);

async function call(methods: Methods, name: string, params: object): Promise<Outcome> {
  const method = methods.get(name);
  if (!method) {
    const known = [...methods.keys()].join(', ');
    return refusal(METHOD_NOT_FOUND, `Method not found: ${quote(name)}. The methods are ${known}.`);
  }
  if (!Array.isArray(params)) return refusal(INVALID_PARAMS, 'Invalid params: give the arguments as a list.');
  try {
    return { result: (await method(...params)) ?? null };
  } catch (error) {
    if (!(error instanceof CrosswaysError)) return refusal(INTERNAL_ERROR, `Internal error: ${problemOf(error)}`);
    const isDown = error.code === 'engine-unavailable' || error.code === 'disposed';
    return refusal(isDown ? SERVER_ERROR : INVALID_PARAMS, error.message, describeFailure(error));
  }
}

/** `exact` is the same request with its long integers as text. */
async function answerRequest(methods: Methods, request: unknown, exact: unknown): Promise<string | undefined> {
  if (typeof request !== 'object' || request === null || Array.isArray(request))
    return invalid('null', 'a request is an object');
  const { jsonrpc, id: roundedId, method } = request as Record<string, unknown>;
  const { id: exactId = null, params = [] } = exact as Record<string, unknown>;
  if (!isId(exactId)) return invalid('null', 'id must be a string, a number or null');
  const id = typeof roundedId === 'number' ? String(exactId) : safeJson(exactId);
  if (jsonrpc !== '2.0') return invalid(id, 'jsonrpc must be "2.0"');
  if (typeof method !== 'string') return invalid(id, 'method must be a string');
  if (typeof params !== 'object' || params === null) return invalid(id, 'params must be a list');
  const outcome = await call(methods, method, params);
  // A notification gets no answer, even when it fails.
  return 'id' in request ? response(id, outcome) : undefined;
}

/** An answer at a time, since all of them may be more than a string can hold. */
async function* answerBatch(methods: Methods, requests: unknown[], exact: unknown[]): AsyncGenerator<string> {
  if (requests.length === 0 || requests.length > MOST_IN_BATCH)
    return yield `${invalid('null', `a batch holds 1 to ${MOST_IN_BATCH} requests`)}\n`;
  let answered = 0;
  for (const [index, request] of requests.entries()) {
    const answer = await answerRequest(methods, request, exact[index]);
    if (answer) yield `${answered++ === 0 ? '[' : ','}${answer}`;
  }
  if (answered > 0) yield ']\n';
}

/** The pieces of the line that answers one of `readLines`' lines, if it calls for any. */
export async function* answerLine(methods: Methods, line: Buffer | null): AsyncGenerator<string> {
  if (!line) return yield `${invalid('null', `a line may have at most ${LONGEST_LINE_BYTES} bytes`)}\n`;
  let message: unknown;
  let exact: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(line);
    if (text.trim() === '') return;
    message = JSON.parse(text);
    const quoted = quoteLongIntegers(text);
    exact = quoted === text ? message : JSON.parse(quoted);
  } catch (error) {
    return yield `${response('null', refusal(PARSE_ERROR, `Parse error: ${problemOf(error)}`))}\n`;
  }
  if (Array.isArray(message)) return yield* answerBatch(methods, message, exact as unknown[]);
  const answer = await answerRequest(methods, message, exact);
  if (answer) yield `${answer}\n`;
}
