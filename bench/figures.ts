export const percent = (share: number, digits: number = 0): string => `${(share * 100).toFixed(digits)}%`;

export const grouped = (count: number, tag: string = 'en'): string => Math.round(count).toLocaleString(tag);

/** Three significant digits. */
export const figure = (value: number, tag: string = 'en'): string =>
  value.toLocaleString(tag, { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

export const titleOf = (game: string): string => game[0].toUpperCase() + game.slice(1);

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
