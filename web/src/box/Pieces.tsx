import { Footprints } from "lucide";
import { useState } from "preact/hooks";
import type { Role } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Choice } from "../ui/Choice";
import { ButtonLink } from "../ui/links";
import { ReadAloud } from "../ui/ReadAloud";
import { ARMY, Figure, type Make } from "./figures";

const looks = (role: Role, make: Make) =>
  make === "carved" ? t("box-carved-looks", { role }) : t("box-flat-looks", { role });

function LookAlikes({ title, roles, make }: { title: string; roles: Role[]; make: Make }) {
  return (
    <section class="shelf">
      <h2>{title}</h2>
      <div class="look-alikes">
        {roles.map((role) => (
          <div key={role}>
            <span class="tray">
              <Figure role={role} make={make} />
            </span>
            <b>{t("role", { role })}</b>
            <span>{t("box-sign", { role, make })}</span>
          </div>
        ))}
      </div>
    </section>
  );
}

/** Tells the piece in a child's hand by its shape. */
export function Pieces() {
  const [make, setMake] = useState<Make>("carved");
  const [role, setRole] = useState<Role>("king");
  const name = t("role", { role });
  return (
    <>
      <div class="stack">
        <Choice<Make>
          legend={t("box-make")}
          value={make}
          onChange={setMake}
          options={[
            { value: "carved", label: t("box-carved") },
            { value: "flat", label: t("box-flat") },
          ]}
        />
        <div class="line-up">
          <Choice<Role>
            legend={t("box-which")}
            layout="threes"
            value={role}
            onChange={setRole}
            options={ARMY.map(([role]) => ({
              value: role,
              label: t("role", { role }),
              art: (
                <span class="tray">
                  <Figure role={role} make={make} />
                </span>
              ),
            }))}
          />
        </div>
        <div class="inset piece-told">
          <span class="tray">
            <Figure role={role} make="carved" />
            <Figure role={role} make="flat" />
          </span>
          <p aria-live="polite">
            <b>{name}</b> {looks(role, make)}
          </p>
          <div>
            <ButtonLink to={pages.rule(role)} icon={Footprints} label={t("box-moves")} />
            <ReadAloud text={`${name}\n${looks(role, make)}`} />
          </div>
        </div>
      </div>
      <div class="box-pairs">
        <LookAlikes title={t("box-king-or-queen")} roles={["king", "queen"]} make={make} />
        <LookAlikes title={t("box-bishop-or-pawn")} roles={["bishop", "pawn"]} make={make} />
      </div>
    </>
  );
}
