// How many roads a seat's pieces last for, going down from a height, then between 1 and 2, and out by an exit.

/** By yellow pieces (up to 3), height (15) and grey pieces (63): 1 more than the answer, once it has been worked out. */
const KNOWN: usize = memory.data(4 * 16 * 64);

function workOut(height: i32, grey: i32, yellow: i32): i32 {
  let count = -1;
  for (; grey >= 0; count++) {
    const jumps = yellow > 0 && height != 2;
    height = jumps || height == 1 ? 2 : height - 1;
    grey -= height - i32(jumps);
    yellow -= i32(jumps);
  }
  return count + i32(height == 2);
}

@inline
export function stamina(height: i32, grey: i32, yellow: i32, roads: i32): i32 {
  const cell = KNOWN + ((((yellow << 4) | height) << 6) | grey);
  if (!load<u8>(cell)) store<u8>(cell, workOut(height, grey, yellow) + 1);
  return min(<i32>load<u8>(cell) - 1, roads);
}
