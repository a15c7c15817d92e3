/** What a class is most likely called a year later: "3a" becomes "4a". A name without a number stays. */
export const nextClass = (name: string) =>
  name.replace(/\d+/, (digits) => String(Number(digits) + 1).padStart(digits.length, "0"));
