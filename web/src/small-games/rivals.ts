import { t } from "../base/words";

export const animalName = (level: number) => t("small-rival", { level });
