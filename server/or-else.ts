/** The result of the work, or if that takes too long, of `fallback`. The work goes on. */
export function orElse<Result>(work: Promise<Result>, ms: number, fallback: () => Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(fallback()), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
