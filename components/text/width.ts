/** About how wide a text is, in units of its font size. Chinese and Japanese letters are square. */
export const widthOf = (text: string): number =>
  [...text].reduce((width, letter) => width + (letter > '\u2e7f' ? 1 : /[ijlrtfI’]/.test(letter) ? 0.36 : 0.6), 0);
