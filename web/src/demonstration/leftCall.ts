import { remembered } from "../base/store";

/** The call to the demonstration board that the child has walked away from. The host's next one brings it back. */
export const leftCall = remembered("left-demonstration", 0);
