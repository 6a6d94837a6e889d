export const percent = (share: number, digits: number = 0): string => `${(share * 100).toFixed(digits)}%`;

export const grouped = (count: number): string => Math.round(count).toLocaleString('en');

/** Three significant digits. */
export const figure = (value: number): string =>
  value >= 100 ? grouped(Number(value.toPrecision(3))) : value.toPrecision(3);

export const titleOf = (game: string): string => game[0].toUpperCase() + game.slice(1);
