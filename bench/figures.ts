export const percent = (share: number, digits: number = 0): string => `${(share * 100).toFixed(digits)}%`;

export const grouped = (count: number): string => Math.round(count).toLocaleString('en');
