/** 0 when there is no whole to take a part of. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
