import { remembered } from "../base/store";

/** The class that the teacher has in front of them. Empty for everybody. */
export const chosenClass = remembered("class", "");
