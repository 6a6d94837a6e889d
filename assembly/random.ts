/** xoshiro128** 1.1. A game's own generator lives inside its position; each search has another. */
@unmanaged
export class Random {
  s0: u32;
  s1: u32;
  s2: u32;
  s3: u32;

  /** Starts from four hashed words. The first results are thrown away, as the record format requires. */
  seed(s0: u32, s1: u32, s2: u32, s3: u32): void {
    this.s0 = s0;
    this.s1 = s1;
    this.s2 = s2;
    this.s3 = s3;
    for (let i = 0; i < 8; i++) this.next();
  }

  copyFrom(other: Random): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Random>());
  }

  @inline
  next(): u32 {
    const s1 = this.s1;
    const s2 = this.s2 ^ this.s0;
    const s3 = this.s3 ^ s1;
    this.s1 = s1 ^ s2;
    this.s0 ^= s3;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = rotl<u32>(s3, 11);
    return rotl<u32>(s1 * 5, 7) * 9;
  }

  /** A whole number from 0 to n - 1. */
  @inline
  below(n: i32): i32 {
    return <i32>((<u64>this.next() * <u64>n) >> 32);
  }

  /** Shuffles `length` bytes in place. */
  shuffle(bytes: usize, length: i32): void {
    for (let i = length - 1; i > 0; i--) {
      const here = bytes + <usize>i;
      const there = bytes + <usize>this.below(i + 1);
      const item = load<u8>(here);
      store<u8>(here, load<u8>(there));
      store<u8>(there, item);
    }
  }
}
