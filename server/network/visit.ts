import { setImmediate } from 'node:timers/promises';
import { CrosswaysError } from '../../src/errors.js';
import { Field } from '../../src/field.js';
import { MAX_TABLES_A_PEEK, type Requests, type TableState } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import { act } from '../rules/act.js';
import { hashOf, seatOf } from '../rules/doc.js';
import { progressOf } from '../rules/play.js';
import { seatOwedTo } from '../rules/returning.js';
import { admit, newTable } from '../rules/seating.js';
import { stateOf, viewAt } from '../rules/sight.js';
import type { Tables, Viewer } from '../tables.js';
import { oneOf, readAction, readIndex, readName, readPlace, readVersion, readSecret, readSetup } from './requests.js';

const NAMES = ['open', 'join', 'act', 'look', 'peek', 'ping'] as const satisfies (keyof Requests)[];

type Result<Name extends keyof Requests> = Promise<ReturnType<Requests[Name]>>;

/** What a visit needs of its connection. */
export interface Connection extends Pick<Viewer, 'send' | 'drop'> {
  /** Throws if its address has opened too many tables. */
  countTable(): Promise<void>;
}

/** Answers the requests of one connection, which is at one table at most. */
export class Visit {
  #at?: { table: string; viewer: Viewer };

  constructor(
    private readonly tables: Tables,
    private readonly connection: Connection,
  ) {}

  async answer(name: unknown, request: unknown): Promise<object> {
    return this[oneOf(new Field(name, 'bad-option', 'data', 'event'), NAMES)](new Field(request, 'bad-option', 'data'));
  }

  leave(): void {
    if (this.#at) this.tables.leave(this.#at.table, this.#at.viewer);
    this.#at = undefined;
  }

  async open(request: Field): Result<'open'> {
    request.only(['token', 'name', 'game', 'players', 'seats', 'options', 'clock', 'hints', 'takebacks', 'seed']);
    const token = readSecret(request.get('token'), 'token');
    const { setup, players } = readSetup(request);
    const host = { name: readName(request.get('name')), holder: hashOf('holder', token) };
    const seats = players.map((player, seat) => ({ player, ...(seat === players.indexOf('human') && host) }));
    const table = hashOf('table', token);
    const invitation = hashOf('invitation', hashOf('invite', token));
    await this.connection.countTable();
    await this.tables.create(table, async (context) => ({ ...(await newTable(setup, seats, context)), invitation }));
    return { table };
  }

  async join(request: Field): Result<'join'> {
    const { table, token, holder } = readPlace(request);
    const invite = request.get('invite').isMissing ? undefined : readSecret(request.get('invite'), 'invite');
    const name = readName(request.get('name'));
    const has = request.get('has').isMissing ? undefined : readVersion(request.get('has'));
    const { send, drop } = this.connection;
    const viewer = { holder, has, send, drop };
    this.leave();
    this.#at = { table, viewer };
    await this.tables.join(table, viewer, (doc, context) => admit(doc, { holder, invite, name }, context));
    return token && hashOf('table', token) === table ? { invite: hashOf('invite', token) } : {};
  }

  async act(request: Field): Result<'act'> {
    const action = readAction(request);
    const key = request.get('key').text();
    const { table, viewer } = this.#joined();
    await this.tables.change(table, (doc, context) => act(doc, viewer.holder, action, key, context));
    return {};
  }

  async look(request: Field): Result<'look'> {
    const index = readIndex(request.get('index'));
    const { table, viewer } = this.#joined();
    return {
      view: await this.tables.read(table, (doc, context) => viewAt(doc, seatOf(doc, viewer.holder), index, context)),
    };
  }

  async peek(request: Field): Result<'peek'> {
    const states: (TableState | null)[] = [];
    for (const { table, holder } of request.get('places').list(0, MAX_TABLES_A_PEEK).map(readPlace)) {
      const state = this.tables.read(table, (doc, context) =>
        stateOf(doc, seatOwedTo(doc, holder), progressOf(doc), context),
      );
      states.push(
        await state.catch((error: unknown) => (error instanceof CrosswaysError ? null : Promise.reject(error))),
      );
      // A long list must not keep other tables waiting.
      await setImmediate();
    }
    return { states };
  }

  async ping(): Result<'ping'> {
    return {};
  }

  #joined(): { table: string; viewer: Viewer } {
    if (!this.#at) throw failure('not-allowed', 'refused.no-seat');
    return this.#at;
  }
}
