// Each game lists the keys of its views, so that a misspelt one is noticed without loading the game's rules.

import type { View } from '../types.js';

/** Every key of a part of a view: 1 for one whose value needs no closer look. */
export type Keys<Part> = { [Key in keyof Part]-?: 1 | KeysWithin<NonNullable<Part[Key]>> };
type KeysWithin<Value> = Value extends (infer Item)[]
  ? KeysWithin<NonNullable<Item>>
  : Value extends object
    ? Keys<Value>
    : never;

/** The keys that a game adds to those of every view. */
export type OwnKeys<V extends View> = Keys<Omit<V, keyof View>>;

export interface AnyKeys {
  [key: string]: AnyKeys | 1;
}
