// The server's side of JSON-RPC 2.0: https://www.jsonrpc.org/specification

import { CrosswaysError } from '../src/errors.js';
import { problemOf, quote } from '../src/text/english.js';
import { describeFailure } from './failure.js';
import { LONGEST_LINE_BYTES } from './lines.js';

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
type Response = { jsonrpc: '2.0'; id: Id } & Outcome;

const refusal = (code: number, message: string, data?: unknown): Outcome => ({ error: { code, message, data } });
const response = (id: Id, outcome: Outcome): Response => ({ jsonrpc: '2.0', id, ...outcome });
const invalid = (id: Id, problem: string): Response =>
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

async function answerRequest(methods: Methods, request: unknown): Promise<Response | undefined> {
  if (typeof request !== 'object' || request === null || Array.isArray(request))
    return invalid(null, 'a request is an object');
  const { jsonrpc, id = null, method, params = [] } = request as Record<string, unknown>;
  if (!isId(id)) return invalid(null, 'id must be a string, a number or null');
  if (jsonrpc !== '2.0') return invalid(id, 'jsonrpc must be "2.0"');
  if (typeof method !== 'string') return invalid(id, 'method must be a string');
  if (typeof params !== 'object' || params === null) return invalid(id, 'params must be a list');
  const outcome = await call(methods, method, params);
  // A notification gets no answer, even when it fails.
  return 'id' in request ? response(id, outcome) : undefined;
}

async function answerBatch(methods: Methods, requests: unknown[]): Promise<Response | Response[] | undefined> {
  if (requests.length === 0 || requests.length > MOST_IN_BATCH)
    return invalid(null, `a batch holds 1 to ${MOST_IN_BATCH} requests`);
  const responses: Response[] = [];
  for (const request of requests) {
    const answer = await answerRequest(methods, request);
    if (answer) responses.push(answer);
  }
  return responses.length > 0 ? responses : undefined;
}

/** The answer to one of `readLines`' lines, if it calls for any. */
export async function answerLine(methods: Methods, line: Buffer | null): Promise<Response | Response[] | undefined> {
  if (!line) return invalid(null, `a line may have at most ${LONGEST_LINE_BYTES} bytes`);
  let message: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(line);
    if (text.trim() === '') return undefined;
    message = JSON.parse(text);
  } catch (error) {
    return response(null, refusal(PARSE_ERROR, `Parse error: ${problemOf(error)}`));
  }
  return Array.isArray(message) ? answerBatch(methods, message) : answerRequest(methods, message);
}
